import { useMemo } from 'preact/hooks';
import { useNumberPreference, usePreference, useSwitchPreference } from '../storage/use-preference';
import type { Unit } from './endless/units';
import type { Control } from './people/players';
import type { Overlays } from './stage/overlays';
import type { Style } from './planner/planner-jobs';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
export const INTERVALS = { min: 1, max: 100 };
export const SIGHTS = { min: 1, max: 10 };

export function useSpeed(): [number, (speed: number) => void] {
  return usePreference('cosmo-speed', SPEEDS, 1);
}

export function useUnit(): [Unit, (unit: Unit) => void] {
  return usePreference('cosmo-unit', ['frame', 'second'], 'frame');
}

export function useControl(): [Control, (control: Control) => void] {
  return usePreference('cosmo-control', ['tap', 'hold'], 'tap');
}

export function useStyle(): [Style, (style: Style) => void] {
  const [kind, setKind] = usePreference('cosmo-plan', ['any', 'safest', 'human', 'fewest', 'near-sighted'], 'human');
  const [interval, setInterval] = useNumberPreference('cosmo-interval', INTERVALS, 10);
  const [sight, setSight] = useNumberPreference('cosmo-sight', SIGHTS, 2);
  function set(style: Style): void {
    setKind(style.kind);
    setInterval(style.interval);
    setSight(style.sight);
  }
  return [useMemo(() => ({ kind, interval, sight }), [kind, interval, sight]), set];
}

export function useOverlays(): [Overlays, (name: keyof Overlays, shown: boolean) => void] {
  const flight = useSwitchPreference('cosmo-flight', true);
  const bounces = useSwitchPreference('cosmo-bounces', true);
  const heights = useSwitchPreference('cosmo-heights', true);
  const tightest = useSwitchPreference('cosmo-tightest', true);
  return [
    { flight: flight[0], bounces: bounces[0], heights: heights[0], tightest: tightest[0] },
    (name, shown) => ({ flight, bounces, heights, tightest })[name][1](shown),
  ];
}
