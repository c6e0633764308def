package playfield.assembler.merge;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.project.Project;
import playfield.assembler.source.SourceFile;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Reference;

/** Every Symbol of a program, and the Symbol that each use of a name means. */
public final class SymbolTable {
    private final Project project;
    private final List<ModuleSyntax> modules;
    private final Symbol[] symbols;
    private final List<Symbol> symbolList;
    private final Map<String, Symbol> shared = new HashMap<>();
    /** Each start of a shared name that ends in a dot. */
    private final Set<String> sharedPrefixes = new HashSet<>();

    private final int[] firstSymbol;
    private final int[] firstSection;
    private final @Nullable Symbol[][] meanings;

    /** The Merge pass. */
    public SymbolTable(Project project, List<ModuleSyntax> modules, Findings findings) {
        this.project = project;
        this.modules = List.copyOf(modules);
        firstSymbol = new int[modules.size()];
        firstSection = new int[modules.size() + 1];
        meanings = new Symbol[modules.size()][];
        int count = project.names().size();
        for (int module = 0; module < modules.size(); module++) {
            firstSymbol[module] = count;
            count += modules.get(module).definitions().size();
            firstSection[module + 1] =
                    firstSection[module] + modules.get(module).sections().size();
        }
        symbols = new Symbol[count];
        symbolList = Collections.unmodifiableList(Arrays.asList(symbols));
        for (int index = 0; index < project.names().size(); index++) {
            Project.Name name = project.names().get(index);
            Definition.Kind kind = name.isRegion() ? Definition.Kind.REGION : Definition.Kind.CONSTANT;
            symbols[index] = new Symbol(index, -1, Definition.of(index, kind, name.name(), name.span(), index));
            shared.put(name.name(), symbols[index]);
        }
        for (int module = 0; module < modules.size(); module++) {
            define(module);
            export(module, findings);
        }
        for (String name : shared.keySet()) {
            for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
                sharedPrefixes.add(name.substring(0, dot + 1));
            }
        }
        for (int module = 0; module < modules.size(); module++) {
            meanings[module] = resolve(module);
        }
        NameChecks.run(this, findings);
    }

    private void define(int module) {
        List<Definition> definitions = modules.get(module).definitions();
        for (int index = 0, id = firstSymbol[module]; index < definitions.size(); index++, id++) {
            symbols[id] = new Symbol(id, module, definitions.get(index));
        }
    }

    private void export(int module, Findings findings) {
        for (ModuleSyntax.Export export : modules.get(module).exports()) {
            Symbol symbol = symbol(module, export.definition());
            Symbol earlier = shared.putIfAbsent(symbol.name(), symbol);
            if (earlier != null && earlier.module() != module && earlier.module() >= 0) {
                findings.report(
                                Code.EXPORTED_TWICE,
                                export.span(),
                                "`" + symbol.name() + "` is also exported by `" + moduleName(earlier.module()) + "`")
                        .note("that one is defined here", earlier.definition().span());
            }
        }
    }

    private @Nullable Symbol[] resolve(int module) {
        List<Reference> references = modules.get(module).references();
        @Nullable Symbol[] found = new Symbol[references.size()];
        for (int i = 0; i < found.length; i++) {
            Reference reference = references.get(i);
            for (int step = 0; found[i] == null && step < reference.prefixes().size(); step++) {
                found[i] = shared(reference.prefixes().get(step), reference.name());
            }
            if (found[i] == null && reference.own() != null) {
                found[i] = symbol(module, reference.own());
            }
        }
        return found;
    }

    private @Nullable Symbol shared(String prefix, String name) {
        if (prefix.isEmpty()) {
            return shared.get(name);
        }
        return sharedPrefixes.contains(prefix) ? shared.get(prefix.concat(name)) : null;
    }

    public Project project() {
        return project;
    }

    public List<ModuleSyntax> modules() {
        return modules;
    }

    public String moduleName(int module) {
        return module < 0 ? "" : project.modules().get(module).name();
    }

    /** The Project's names, then each Module's in source order. */
    public List<Symbol> symbols() {
        return symbolList;
    }

    public Symbol symbol(int module, Definition definition) {
        return symbols[id(module, definition)];
    }

    public int id(int module, Definition definition) {
        return firstSymbol[module] + definition.index();
    }

    /** What a use in a Module means, or null if nothing has that name. */
    public @Nullable Symbol meaning(int module, Expr.Name use) {
        return meanings[module][use.reference()];
    }

    /** The Symbols that every Module sees, by name: the exports and the Project's. */
    public Map<String, Symbol> shared() {
        return Collections.unmodifiableMap(shared);
    }

    /** The program-wide number of a Module's Section. */
    public int section(int module, int sectionOfModule) {
        return firstSection[module] + sectionOfModule;
    }

    /** The Section of a Symbol that names a position. */
    public int sectionOf(Symbol label) {
        return section(label.module(), label.slot());
    }

    public Symbol symbol(int id) {
        return symbols[id];
    }

    public int moduleOf(int section) {
        int module = 0;
        while (firstSection[module + 1] <= section) {
            module++;
        }
        return module;
    }

    public int sectionCount() {
        return firstSection[modules.size()];
    }

    /** The Project files, then the Modules. */
    public List<SourceFile> files() {
        return Stream.concat(project.files().stream(), modules.stream().map(ModuleSyntax::file))
                .toList();
    }

    /** A Label of the Modules that the assembler adds, or null if its Module is not there. */
    public @Nullable Symbol added(String name) {
        for (int module = modules.size() - 1;
                module >= 0 && project.modules().get(module).isAdded();
                module--) {
            Definition own = modules.get(module).byName().get(name);
            if (own != null) {
                return symbol(module, own);
            }
        }
        return null;
    }
}
