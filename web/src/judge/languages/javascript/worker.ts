import { serve } from '../../run/sandbox-worker.ts';
import { javascript } from './language.ts';
import { JavaScriptRuntime } from './runtime.ts';

serve(javascript, () => new JavaScriptRuntime());
