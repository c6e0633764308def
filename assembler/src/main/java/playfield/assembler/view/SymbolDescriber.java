package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import playfield.assembler.finding.Findings;
import playfield.assembler.lex.Lexer;
import playfield.assembler.machine.Region;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phase;
import playfield.assembler.project.Phasing;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.SectionSyntax;

/** Tells what each Symbol is. */
final class SymbolDescriber {
    private final Passes passes;
    private final Program program;
    private final SymbolTable table;
    private final Map<Integer, List<Span>> uses = new HashMap<>();
    private final Map<String, Symbol> procs = new HashMap<>();
    private final Map<String, List<Span>> namespaces = new HashMap<>();
    private final BitSet labelled = new BitSet();
    private final Map<String, Region> regions = new HashMap<>();

    SymbolDescriber(Passes passes) {
        this.passes = passes;
        this.program = passes.program();
        this.table = program.symbols();
        for (Symbol symbol : table.symbols()) {
            if (symbol.kind() == Definition.Kind.PROC) {
                procs.put(symbol.module() + "." + symbol.name(), symbol);
            }
        }
        for (int module = 0; module < table.modules().size(); module++) {
            for (var opened : table.modules().get(module).namespaces().entrySet()) {
                for (Span opening : opened.getValue()) {
                    addScopeUse(module, opened.getKey(), opening);
                }
            }
        }
        for (int module = 0; module < table.modules().size(); module++) {
            ModuleSyntax syntax = table.modules().get(module);
            addPaneUses(syntax);
            for (Expr.Name use : syntax.uses()) {
                Symbol symbol = table.meaning(module, use);
                if (symbol != null) {
                    addUse(symbol, use.span(syntax.file()));
                }
            }
        }
        for (Symbol symbol : table.symbols()) {
            if (symbol.kind() != Definition.Kind.LOCAL_LABEL && symbol.kind().isPosition()) {
                labelled.set(program.point((Term.Address) program.value(symbol)));
                addProjectUses(symbol);
            }
        }
        for (Section section : program.sections()) {
            labelled.set(section.end());
        }
        for (Region region : program.target().regions()) {
            regions.put(region.name(), region);
        }
    }

    List<SymbolInfo> symbols() {
        return table.symbols().stream().map(this::describe).toList();
    }

    List<SymbolInfo> namespaces() {
        List<SymbolInfo> described = new ArrayList<>();
        namespaces.forEach((name, places) -> described.add(new SymbolInfo(
                "",
                name,
                SymbolInfo.Kind.NAMESPACE,
                places.get(0),
                OptionalLong.empty(),
                false,
                0,
                false,
                comment(places.get(0)),
                places.subList(1, places.size()))));
        return described;
    }

    private void addUse(Symbol symbol, Span use) {
        uses.computeIfAbsent(symbol.id(), absent -> new ArrayList<>(2)).add(use);
        addQualifiers(symbol.module(), symbol.name(), use);
    }

    /** A name such as {@code draw.column} is also a use of its Proc or Namespace. */
    private void addQualifiers(int module, String name, Span use) {
        int dot = use.text().lastIndexOf('.');
        int scopeEnd = name.lastIndexOf('.');
        if (dot > 0 && scopeEnd > 0) {
            String scope = name.substring(0, scopeEnd);
            Span qualifier = use.file().span(use.start(), use.start() + dot);
            addScopeUse(module, scope, qualifier);
            addQualifiers(module, scope, qualifier);
        }
    }

    /** A Namespace that has a Proc's name adds to that Proc. */
    private void addScopeUse(int module, String scope, Span use) {
        Symbol proc = procs.getOrDefault(module + "." + scope, table.shared().get(scope));
        if (proc != null && proc.kind() == Definition.Kind.PROC) {
            uses.computeIfAbsent(proc.id(), absent -> new ArrayList<>(2)).add(use);
        } else {
            namespaces.computeIfAbsent(scope, absent -> new ArrayList<>(2)).add(use);
        }
    }

    private void addPaneUses(ModuleSyntax syntax) {
        for (SectionSyntax section :
                program.banking().panes().isEmpty() ? List.<SectionSyntax>of() : syntax.sections()) {
            Stream.concat(
                            section.attributes().regions().stream(),
                            Stream.ofNullable(section.attributes().under()))
                    .filter(name -> program.banking().pane(name.text()) >= 0)
                    .forEach(name -> addUse(requireNonNull(table.shared().get(name.text())), name));
        }
    }

    private void addProjectUses(Symbol symbol) {
        for (Phase phase : program.phasing().phases()) {
            Span named = phase.entrySpan();
            if (named != null
                    && program.value(symbol).equals(program.links().entries().get(phase.index()))) {
                addUse(symbol, named);
            }
        }
        for (Phasing.Transform transform : program.phasing().transforms()) {
            Span path = transform.label();
            if (path.text().equals(table.moduleName(symbol.module()) + "." + symbol.name())) {
                addUse(symbol, path.file().span(path.end() - symbol.name().length(), path.end()));
            }
        }
    }

    private SymbolInfo describe(Symbol symbol) {
        Term term = program.value(symbol);
        long value = passes.addresses().value(term);
        Span definition = symbol.definition().span();
        Symbol shared = table.shared().get(symbol.name());
        return new SymbolInfo(
                table.moduleName(symbol.module()),
                symbol.name(),
                kind(symbol),
                definition,
                value == Evaluator.UNKNOWN ? OptionalLong.empty() : OptionalLong.of(value),
                (term.type() == Term.Type.ADDRESS && program.device(term.section()) == null)
                        || symbol.kind() == Definition.Kind.REGION,
                size(symbol, term),
                shared != null && shared.id() == symbol.id(),
                definition == null ? "" : comment(definition),
                uses.getOrDefault(symbol.id(), List.of()));
    }

    private static SymbolInfo.Kind kind(Symbol symbol) {
        return switch (symbol.kind()) {
            case LABEL -> SymbolInfo.Kind.LABEL;
            case PROC -> SymbolInfo.Kind.PROC;
            case TEMPORARY -> SymbolInfo.Kind.TEMPORARY;
            case LOCAL_LABEL, BODY_LABEL -> SymbolInfo.Kind.LOCAL_LABEL;
            case CONSTANT -> SymbolInfo.Kind.CONSTANT;
            case MACRO -> SymbolInfo.Kind.MACRO;
            case PARAMETER, PACK -> SymbolInfo.Kind.PARAMETER;
            case CHARSET -> SymbolInfo.Kind.CHARSET;
            case REGION -> SymbolInfo.Kind.REGION;
        };
    }

    private int size(Symbol symbol, Term term) {
        Sizes sizes = passes.sizes();
        if (symbol.kind() == Definition.Kind.REGION) {
            return requireNonNull(regions.get(symbol.name())).range().size();
        } else if (symbol.kind() == Definition.Kind.PROC) {
            return sizes.size(program.section(term.section()));
        } else if (symbol.kind() != Definition.Kind.LABEL && symbol.kind() != Definition.Kind.TEMPORARY) {
            return 0;
        }
        int point = program.point((Term.Address) term);
        return switch (program.chunk(point).kind()) {
            case END -> 0;
            case RESERVATION -> sizes.size(point);
            default -> sizes.offset(labelled.nextSetBit(point + 1)) - sizes.offset(point);
        };
    }

    private static String comment(Span definition) {
        SourceFile file = definition.file();
        int line = definition.line();
        int start = new Lexer(file, new Findings()).scan(line, new ArrayList<>());
        if (start < file.lineEnd(line)) {
            return file.text().substring(start + 1, file.lineEnd(line)).strip();
        }
        if (line > 1 && file.line(line - 1).strip().startsWith(".section")) {
            line--;
        }
        var above = new ArrayDeque<String>();
        while (--line >= 1 && file.line(line).strip().startsWith(";")) {
            above.addFirst(file.line(line).strip().substring(1).strip());
        }
        return String.join(" ", above).strip();
    }
}
