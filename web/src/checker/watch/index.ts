// All that "Watch my code" needs. The page loads it only once there is a verdict.

import './grid-picker.ts';
import './replay-player.ts';
import './watch.css';

export { investigate, watch } from '../../judge/diagnosis/investigate.ts';
