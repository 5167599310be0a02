/** Time, passed in so that tests can turn it by hand. */
export interface Clock {
  now(): number;
  /** Calls `task` once after `ms`, unless the returned function is called first. */
  after(ms: number, task: () => unknown): () => void;
}

/** The part of a `socket.io-client` socket that the room client uses. */
export interface Socket {
  readonly connected: boolean;
  /** Whether the socket will try to reconnect by itself. */
  readonly active: boolean;
  /** Its engine knows the largest message that the server will read. */
  readonly io?: { engine?: object };
  connect(): unknown;
  disconnect(): unknown;
  on(event: string, listener: (payload: never) => void): unknown;
  emit(event: string, payload: object, acknowledge: (answer: never) => void): unknown;
}

export interface Surroundings {
  socket: Socket;
  clock: Clock;
  /** A fresh random string, for a command's id. */
  makeId(): string;
}

/** For `io(url, options)`: WebSocket needs no sticky sessions, and polling is there for networks that block it. */
export const SOCKET_OPTIONS = {
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  reconnectionDelay: 250,
  reconnectionDelayMax: 2000,
  timeout: 5000,
  forceNew: true,
};
