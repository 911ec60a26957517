import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that no test replaces: fake timers must still reach `Date` and the rest. */
const BUILT_INS = `Array, ArrayBuffer, Boolean, Error, JSON, Map, Math, Number, Object, Promise,
  Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, globalThis`;

/**
 * Jest's sandbox finds each global through a proxy, which is many times slower than usual.
 * Constants of the same names are found first.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = this;`, this.getVmContext());
  }
}
