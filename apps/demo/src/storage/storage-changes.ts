/** Hears that another tab may have changed a key, or with null any key. */
export function onStorageChange(listener: (key: string | null) => void): void {
  addEventListener('storage', ({ key }) => listener(key));
  // A page that waits in the cache for Back gets no storage events.
  addEventListener('pageshow', ({ persisted }) => persisted && listener(null));
}
