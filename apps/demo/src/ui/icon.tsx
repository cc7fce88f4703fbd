import type { VNode } from 'preact';

const PATHS = {
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  restart: 'M6 5v14M19 5v14l-9-7z',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
  save: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  open: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  theme: 'M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
