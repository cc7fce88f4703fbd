import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePreference } from '../storage/use-preference';
import { Icon } from '../ui/icon';

/** Switches between light and dark. Choosing the system's own theme goes back to following the system. */
export function ThemeButton(): VNode {
  const [theme, setTheme] = usePreference('theme', ['system', 'light', 'dark'], 'system');

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function toggle(): void {
    const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
    setTheme(theme === opposite ? 'system' : opposite);
  }

  return (
    <button class="quiet icon-only" aria-label="Switch theme" title="Switch theme" onClick={toggle}>
      <Icon name="theme" />
    </button>
  );
}
