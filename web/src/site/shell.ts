// What every page but the embed has. web/plugins/shell.ts adds this script and the markup for it.

import 'virtual:theme.css';
import './site.css';
import { ignoreDoubleClicks } from '../common/double-click.ts';
import { startOffline } from './offline.ts';
import { startThemeSwitch } from './theme-switch.ts';

ignoreDoubleClicks(document);
startThemeSwitch();
startOffline();
