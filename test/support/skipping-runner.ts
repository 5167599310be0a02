import { TestRunner } from 'vitest';

/** Collects a project's tests and skips them all, with their hooks, whichever names were asked for. */
export default class SkippingRunner extends TestRunner {
  // As each is defined: by `onCollected` the reporters have their copy, and would count none as skipped.
  extendTaskContext(context) {
    context.task.mode = 'skip';
    return super.extendTaskContext(context);
  }
}
