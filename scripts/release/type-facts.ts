import ts from "typescript";

/** Whether the user hands a value over, or is handed it. Only in the first is a required property a demand. */
type Direction = "given" | "received";

/**
 * Spells out the types of one module's exports, down to primitives and other people's types. No fact names a type
 * of ours that it goes through, so such a type may be renamed.
 */
export class TypeFacts {
  readonly offers: string[] = [];
  readonly demands: Record<string, string[]> = {};
  readonly #checker: ts.TypeChecker;

  constructor(checker: ts.TypeChecker, exports: Map<string, ts.Symbol>) {
    this.#checker = checker;
    for (const [name, symbol] of exports) {
      if (symbol.flags & ts.SymbolFlags.Value)
        this.#spell(`value ${name}`, checker.getTypeOfSymbol(symbol), "received", []);
      if (symbol.flags & ts.SymbolFlags.Type)
        this.#spell(`type ${name}`, checker.getDeclaredTypeOfSymbol(symbol), "received", []);
    }
  }

  #spell(path: string, type: ts.Type, direction: Direction, within: ts.Type[]): void {
    if (within.includes(type)) return;
    const inside = [...within, type];
    const symbol = type.aliasSymbol ?? type.getSymbol();

    if (type.isUnionOrIntersection()) {
      for (const member of type.types) this.#spell(path, member, direction, inside);
    } else if (type.flags & ts.TypeFlags.Object && isOurs(type.getSymbol())) {
      this.#spellObject(path, type, direction, inside);
    } else {
      const held = isReference(type) ? this.#checker.getTypeArguments(type) : [];
      const name = held.length > 0 && symbol ? symbol.name : this.#checker.typeToString(type);
      this.offers.push(`${path}: ${name}`);
      for (const [index, item] of held.entries()) this.#spell(`${path}<${index}>`, item, direction, inside);
    }
  }

  #spellObject(path: string, type: ts.Type, direction: Direction, inside: ts.Type[]): void {
    this.offers.push(path);
    const properties = type.getProperties().filter(isOurs);
    for (const property of properties) {
      this.#spell(`${path}.${property.name}`, this.#checker.getTypeOfSymbol(property), direction, inside);
    }
    if (direction === "given") {
      const required = properties.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional));
      this.#demand(
        path,
        required.map(({ name }) => name),
      );
    }

    const opposite = direction === "given" ? "received" : "given";
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      const required: string[] = [];
      for (const [index, parameter] of signature.parameters.entries()) {
        this.#spell(`${path}(${index})`, this.#checker.getTypeOfSymbol(parameter), opposite, inside);
        const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
        if (!declaration.dotDotDotToken && !this.#checker.isOptionalParameter(declaration))
          required.push(`argument ${index}`);
      }
      if (direction === "received") this.#demand(path, required);
      this.#spell(`${path}()`, signature.getReturnType(), direction, inside);
    }
  }

  #demand(path: string, names: string[]): void {
    this.demands[path] = [...new Set([...(this.demands[path] ?? []), ...names])].sort();
  }
}

function isOurs(symbol: ts.Symbol | undefined): boolean {
  return (
    symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes("/node_modules/")) ?? false
  );
}

function isReference(type: ts.Type): type is ts.TypeReference {
  return Boolean(
    type.flags & ts.TypeFlags.Object && (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference,
  );
}
