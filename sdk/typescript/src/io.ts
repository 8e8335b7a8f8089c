/** What this package needs of `fetch`. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export type Signal = AbortSignal | null | undefined;

/** The pause before a first retry. It doubles with each one. */
export const FIRST_PAUSE_MS = 250;

/** Calls `listener` when `signal` aborts, or at once if it has. The result stops listening. */
export function onAbort(signal: Signal, listener: () => void): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener);
  return () => signal?.removeEventListener("abort", listener);
}

export async function sleep(ms: number, signal: Signal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    timer = setTimeout(resolve, ms);
    stop = onAbort(signal, resolve);
  });
  clearTimeout(timer);
  stop?.();
  signal?.throwIfAborted();
}

/** @internal Reads a whole body, or returns undefined if it has more than `limit` bytes. */
export async function readUpTo(body: ReadableStream<Uint8Array> | null, limit: number, signal: Signal) {
  const reader = body?.getReader();
  // It is not awaited, since a cloned body's cancel settles only once its twin is cancelled too.
  const cancel = () => void reader?.cancel().catch(() => {});
  const stop = onAbort(signal, cancel);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      size += part.value.byteLength;
      if (size > limit) return undefined;
      chunks.push(part.value);
    }
  } finally {
    stop();
    cancel();
  }
  signal?.throwIfAborted();
  const whole = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    whole.set(chunk, offset);
    return offset + chunk.byteLength;
  }, 0);
  return whole;
}

/** Frees the connection of a response that nobody will read. */
export function discard(response: Response): void {
  response.body?.cancel().catch(() => {});
}

/** The members of a JSON object. Any other text has none. */
export function membersOf(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text.trimStart().startsWith("{") ? text : "{}") };
  } catch {
    return {};
  }
}
