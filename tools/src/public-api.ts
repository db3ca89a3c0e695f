// Compares a library's public API with its public-api.txt: public-api.ts libs/NAME [--update]
// It also fails if an export has no doc comment.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';

interface Manifest {
  readonly name: string;
  readonly exports: Record<string, { readonly import?: { readonly types: string } }>;
}

const [library, flag] = process.argv.slice(2) as [string, string?];
const manifest = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8')) as Manifest;
const entryPoints = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
  if (!target.import) return [];
  const specifier = subpath.replace('.', manifest.name);
  return [{ specifier, file: resolve(library, target.import.types) }];
});

const program = ts.createProgram(
  entryPoints.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** Follows imports and re-exports to the symbol that was declared. */
const resolveAlias = (symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

function exportsOf(file: string): ts.Symbol[] {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  return checker
    .getExportsOfModule(module)
    .map(resolveAlias)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function isTopLevelInLibrary({ parent }: ts.Node): boolean {
  if (!parent || !ts.isSourceFile(parent)) return false;
  return resolve(parent.fileName).startsWith(resolve(library));
}

/** Returns the top-level statements of this library that declare a symbol. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  // A variable's declaration is in a list, and that list is in the statement.
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(isTopLevelInLibrary);
}

/**
 * For a union of other types of strings, such as `type Code = CodeA | CodeB`, returns every string.
 * The snapshot lists these strings, so that the names of the parts do not become public.
 */
function flattenStringUnion(symbol: ts.Symbol): string[] | undefined {
  const alias = symbol.declarations?.find(ts.isTypeAliasDeclaration);
  if (!alias || !ts.isUnionTypeNode(alias.type)) return undefined;
  if (alias.type.types.some(ts.isLiteralTypeNode)) return undefined;
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (!type.isUnion() || !type.types.every((member) => member.isStringLiteral())) return undefined;
  return type.types.map(({ value }) => `'${value}'`).sort();
}

/** Formats a symbol's declaration without comments, private members, `export` and `declare`. */
function formatDeclaration(symbol: ts.Symbol): string {
  const strings = flattenStringUnion(symbol);
  if (strings) return `type ${symbol.name} = ${strings.join(' | ')};`;
  return statementsOf(symbol)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .join('\n')
    .replace(/^(export )?(declare )?/gm, '')
    .replace(/^ +private .*\n/gm, '');
}

/** Adds the unexported declarations that these symbols refer to, since users depend on them too. */
function withReferencedSymbols(exported: readonly ts.Symbol[]): ts.Symbol[] {
  const symbols = new Set(exported);
  function addReferences(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const declared = symbol && resolveAlias(symbol);
    if (declared && statementsOf(declared).length > 0) symbols.add(declared);
    node.forEachChild(addReferences);
  }
  // The loop also visits the symbols that it adds to the set.
  for (const symbol of symbols) {
    if (!flattenStringUnion(symbol)) statementsOf(symbol).forEach(addReferences);
  }
  return [...symbols];
}

function formatEntryPoint({ specifier, file }: (typeof entryPoints)[number]): string {
  const exported = exportsOf(file);
  const declarations = withReferencedSymbols(exported).map(
    (symbol) => (exported.includes(symbol) ? 'export ' : '') + formatDeclaration(symbol),
  );
  return `// ${specifier}\n\n${declarations.join('\n')}\n`;
}

const publicApi = entryPoints.map(formatEntryPoint).join('\n');
const snapshot = join(library, 'public-api.txt');
if (flag === '--update') writeFileSync(snapshot, publicApi);

const undocumented = entryPoints
  .flatMap(({ file }) => exportsOf(file))
  .filter((symbol) => symbol.getDocumentationComment(checker).length === 0)
  .map((symbol) => symbol.name);
if (undocumented.length > 0) {
  console.error(`${manifest.name} exports these without a doc comment: ${undocumented.join(', ')}`);
  process.exitCode = 1;
}
if (!existsSync(snapshot) || readFileSync(snapshot, 'utf8') !== publicApi) {
  console.error(
    `${snapshot} is out of date. Run "npm run snapshots", and check that the change breaks nobody.`,
  );
  process.exitCode = 1;
}
