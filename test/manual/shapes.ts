import { fileURLToPath } from 'node:url';
import { SymbolFlags } from 'typescript/sync';
import { z } from 'zod';
import { openProject } from '../support/compiler.ts';

// A shape is `{field: true, 'optional?': true, nested: {...}}`, with `'[]'` for a record's keys. The manual's
// notation, a schema and a type each become one, so that they can be compared.

/** Reads `{room, since?, from: {id, name}}`. */
export function parseShape(text) {
  const tokens = text.match(/\[\w+\]|[\w[\]]+\??|[{}:,]/g);
  function read() {
    if (tokens.shift() !== '{') return true;
    const shape = {};
    for (let token = tokens.shift(); token !== '}'; token = tokens.shift()) {
      if (token === ',') continue;
      shape[token.startsWith('[') ? '[]' : token] = tokens[0] === ':' ? tokens.shift() && read() : true;
    }
    return shape;
  }
  return read();
}

export function shapeOfSchema(schema) {
  const { properties, required = [] } = z.toJSONSchema(schema, { io: 'input' });
  return Object.fromEntries(
    Object.keys(properties).map((name) => [required.includes(name) ? name : `${name}?`, true]),
  );
}

/** The types of `shared/src/protocol`, as the compiler sees them. */
export function openProtocolTypes() {
  const pathOf = (path) => fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));
  const { program, checker } = openProject(pathOf('tsconfig.json'));

  function named(file, name) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(pathOf(`src/protocol/${file}.ts`)));
    return checker.getDeclaredTypeOfSymbol(checker.getMemberInModuleExports(module, name));
  }

  /** Each field's type, by its name in a shape. */
  function fieldsOf(type) {
    const record = type.getStringIndexType();
    if (record) return { '[]': record };
    const fields = type.getProperties().map((field) => {
      const name = field.flags & SymbolFlags.Optional ? `${field.name}?` : field.name;
      return [name, checker.getTypeOfSymbol(field).getNonNullableType()];
    });
    return Object.fromEntries(fields);
  }

  /** As deep as `like` goes: the manual need not spell out what every field holds. */
  function shapeOf(type, like = {}) {
    const fields = Object.entries(fieldsOf(type)).map(([name, inner]) => [
      name,
      typeof like[name] === 'object' ? shapeOf(inner, like[name]) : true,
    ]);
    return Object.fromEntries(fields);
  }

  return { named, fieldsOf, shapeOf };
}
