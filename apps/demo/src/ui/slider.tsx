import type { VNode } from 'preact';
import { useDrag } from './use-drag';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** About that of every browser's thumb, whose centre stops half of it short of each end. */
const THUMB_PX = 16;

/**
 * Picks a whole number. A browser's own slider jumps to a finger before it knows that the finger is scrolling, so on a
 * touch screen the style sheet lets presses through to the box around it.
 */
export function Slider({ label, value, min, max, onChange }: SliderProps): VNode {
  const pointerHandlers = useDrag((down) => {
    if (down.target !== down.currentTarget) return null;
    const { left, width } = (down.target as HTMLElement).getBoundingClientRect();
    const moveBy = (right: number): void => {
      const share = (down.clientX + right - left - THUMB_PX / 2) / (width - THUMB_PX);
      onChange(min + Math.round((max - min) * Math.max(0, Math.min(1, share))));
    };
    return { sidewaysOnly: true, onTap: () => moveBy(0), onMove: moveBy };
  });
  return (
    <span class="slider" {...pointerHandlers}>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </span>
  );
}
