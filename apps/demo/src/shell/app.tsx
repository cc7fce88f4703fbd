import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CosmoPage } from '../cosmo/cosmo-page';
import { DuelPage } from '../duel/duel-page';
import { TennisPage } from '../tennis/tennis-page';
import { useWindowEvent } from '../ui/use-window-event';
import { HomePage } from './home-page';
import { ThemeButton } from './theme-button';

interface Route {
  readonly hash: string;
  readonly name: string;
  readonly Page: FunctionComponent<{ hash: string }>;
}

// Addresses are hashes, so that any static file server will do.
const ROUTES: readonly Route[] = [
  { hash: '#/cosmo', name: 'Cosmo', Page: CosmoPage },
  { hash: '#/duel', name: 'Duel', Page: DuelPage },
  { hash: '#/tennis', name: 'Tennis', Page: TennisPage },
];

export function App(): VNode {
  const [hash, setHash] = useState(location.hash);
  const main = useRef<HTMLElement>(null);
  const route = ROUTES.find((candidate) => `${hash}/`.startsWith(`${candidate.hash}/`));
  const Page = route?.Page ?? HomePage;

  useWindowEvent('hashchange', () => {
    setHash(location.hash);
    main.current?.focus();
    scrollTo(0, 0);
  });

  useEffect(() => {
    document.title = route ? `${route.name} · @games playground` : '@games playground';
  }, [route]);

  return (
    <>
      <header class="top-bar">
        <div class="column">
          <a class="brand" href="#/" aria-label="@games home">
            <img src="./icon.svg" alt="" width={28} height={28} />
            <span>@games</span>
          </a>
          <nav aria-label="Games">
            {ROUTES.map((link) => (
              <a key={link.hash} href={link.hash} aria-current={link === route ? 'page' : undefined}>
                {link.name}
              </a>
            ))}
          </nav>
          <ThemeButton />
        </div>
      </header>
      <main class="column" ref={main} tabIndex={-1}>
        <Page hash={hash.replace(/\/$/, '')} />
      </main>
      <footer class="column">Everything runs in your browser. Nothing that you open or type leaves it.</footer>
    </>
  );
}
