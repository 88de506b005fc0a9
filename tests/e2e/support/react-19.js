// React 19 has no browser build. This gives it the globals that React 18's build has.

import * as React from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

Object.assign(globalThis, { React, ReactDOM: { createRoot, flushSync } });
