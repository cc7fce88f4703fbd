import type { VNode } from 'preact';
import { Card } from './sections';

const TOKENS = /(\/\/.*|'[^'\n]*'|\b(?:import|from|const|new|if|else|for|of)(?= ))/;

function kindOf(token: string): string {
  if (token.startsWith('//')) return 'comment';
  return token.startsWith("'") ? 'string' : 'keyword';
}

export function CodeSample({ source }: { source: string }): VNode {
  // Splitting on a group leaves the tokens at the odd places.
  const pieces = source.trim().split(TOKENS);
  return (
    <Card title="The calls behind this page">
      <pre class="code-sample" tabIndex={0}>
        <code>
          {pieces.map((piece, index) =>
            index % 2 ? (
              <span key={index} class={kindOf(piece)}>
                {piece}
              </span>
            ) : (
              piece
            ),
          )}
        </code>
      </pre>
    </Card>
  );
}
