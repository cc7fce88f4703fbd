import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { render } from 'preact';
import { App } from './shell/app';
import { guardGestures } from './ui/gestures';

guardGestures();
render(<App />, document.getElementById('app')!);
