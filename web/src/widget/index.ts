// The entry of widget.js.

import '../player/index.ts';
