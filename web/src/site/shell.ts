// Runs on every page except embed.html. web/plugins/shell.ts adds this script and its markup.

import 'virtual:theme.css';
import './site.css';
import { ignoreDoubleClicks } from '../common/double-click.ts';
import { startOffline } from './offline.ts';
import { startThemeSwitch } from './theme-switch.ts';

ignoreDoubleClicks(document);
startThemeSwitch();
startOffline();
