// Compares a library's public surface with its public-api.txt, or with --update rewrites that file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';

const [library, flag] = process.argv.slice(2) as [string, string?];
const { name, exports } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8')) as {
  name: string;
  exports: Record<string, { import?: { types: string } }>;
};
const entries = Object.entries(exports).flatMap(([path, target]) =>
  target.import
    ? [{ title: name + path.slice(1), file: resolve(library, target.import.types) }]
    : [],
);

const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const undocumented: string[] = [];

const original = (symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** The top-level statements of this library that declare a symbol. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(
      (node) =>
        node.parent &&
        ts.isSourceFile(node.parent) &&
        resolve(node.parent.fileName).startsWith(resolve(library)),
    );
}

/** A list of codes that is joined from other lists is spelt out, and its parts stay private. */
function literalsOf(symbol: ts.Symbol): string[] | undefined {
  const [alias] = symbol.declarations?.filter(ts.isTypeAliasDeclaration) ?? [];
  if (!alias || !ts.isUnionTypeNode(alias.type) || alias.type.types.some(ts.isLiteralTypeNode))
    return undefined;
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (!type.isUnion() || !type.types.every((each) => each.isStringLiteral())) return undefined;
  return type.types.map(({ value }) => `'${value}'`).sort();
}

function print(symbol: ts.Symbol): string {
  const literals = literalsOf(symbol);
  if (literals) return `type ${symbol.name} = ${literals.join(' | ')};`;
  const texts = statementsOf(symbol).map((node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
  );
  return texts
    .join('\n')
    .replace(/^(export )?(declare )?/gm, '')
    .replace(/^ +private .*\n/gm, '');
}

/** The exports, then the unexported declarations that they lean on, which are promised too. */
function surfaceOf(file: string): string[] {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  const exported = checker
    .getExportsOfModule(module)
    .map(original)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const reached = new Set(exported);
  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol && statementsOf(original(symbol)).length > 0) reached.add(original(symbol));
    node.forEachChild(visit);
  }
  for (const symbol of reached) if (!literalsOf(symbol)) statementsOf(symbol).forEach(visit);
  undocumented.push(
    ...exported
      .filter((symbol) => symbol.getDocumentationComment(checker).length === 0)
      .map((symbol) => symbol.name),
  );
  return [...reached].map((symbol) => (exported.includes(symbol) ? 'export ' : '') + print(symbol));
}

const surface = entries
  .map(({ title, file }) => `// ${title}\n\n${surfaceOf(file).join('\n')}\n`)
  .join('\n');
const snapshot = join(library, 'public-api.txt');
if (flag === '--update') writeFileSync(snapshot, surface);

if (undocumented.length > 0) {
  console.error(`${name} exports these without a doc comment: ${undocumented.join(', ')}`);
  process.exitCode = 1;
}
if (!existsSync(snapshot) || readFileSync(snapshot, 'utf8') !== surface) {
  console.error(
    `${snapshot} is out of date. Run "npm run snapshots", and check that the change breaks nobody.`,
  );
  process.exitCode = 1;
}
