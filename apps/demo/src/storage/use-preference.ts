import { Changing } from '../ui/changes';
import { useChanges } from '../ui/use-changes';
import { onStorageChange } from './storage-changes';

/** Settings as text, remembered across visits and shared between tabs where the browser allows it. */
class Preferences extends Changing {
  /** What the browser would not store, which still holds for this visit. */
  private readonly unstored = new Map<string, string>();

  constructor() {
    super();
    onStorageChange(() => this.tell());
  }

  get(name: string): string | null {
    try {
      return this.unstored.get(name) ?? localStorage.getItem(`games:${name}`);
    } catch {
      return null;
    }
  }

  set(name: string, text: string): void {
    try {
      localStorage.setItem(`games:${name}`, text);
      this.unstored.delete(name);
    } catch {
      this.unstored.set(name, text);
    }
    this.tell();
  }
}

export const preferences = new Preferences();

type Preference<Value> = [value: Value, set: (value: Value) => void];

function useStored<Value extends string | number | boolean>(
  name: string,
  read: (text: string | null) => Value,
): Preference<Value> {
  useChanges(preferences);
  return [read(preferences.get(name)), (value) => preferences.set(name, String(value))];
}

/** One of `values`. */
export function usePreference<const Value extends string | number>(
  name: string,
  values: readonly Value[],
  initial: Value,
): Preference<Value> {
  return useStored(name, (text) => values.find((value) => String(value) === text) ?? initial);
}

export function useSwitchPreference(name: string, initial: boolean): Preference<boolean> {
  return useStored(name, (text) => (text === null ? initial : text === 'true'));
}

export function useTextPreference(name: string): Preference<string> {
  return useStored(name, (text) => text ?? '');
}

export function useNumberPreference(
  name: string,
  { min = -Infinity, max = Infinity }: { readonly min?: number; readonly max?: number },
  initial: number,
): Preference<number> {
  return useStored(name, (text) => {
    const value = Number.parseFloat(text ?? '');
    return value >= min && value <= max ? value : initial;
  });
}
