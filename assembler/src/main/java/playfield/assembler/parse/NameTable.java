package playfield.assembler.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Reference;

/** The names that a Module defines and uses. Uses are resolved at the end, as a name may be defined below them. */
final class NameTable {
    private static final String RESERVED = "nga";

    private final SourceFile file;
    private final Findings findings;
    private final List<Pending> pending = new ArrayList<>();
    private final List<PendingExport> exported = new ArrayList<>();
    private final Map<String, List<Definition>> declaredBy = new HashMap<>();
    private final List<PendingParameter> parameters = new ArrayList<>();

    final List<Definition> definitions = new ArrayList<>();
    final Map<String, Definition> byName = new HashMap<>();
    final Map<String, List<Span>> namespaces = new LinkedHashMap<>();
    final List<Expr.Name> uses = new ArrayList<>();

    private record Pending(
            String name, int start, Scope scope, @Nullable LocalLabels locals, LocalLabels.@Nullable Branch branch) {}

    private record PendingExport(Span name, int reference) {}

    private record PendingParameter(Span name, Scope scope) {}

    NameTable(SourceFile file, Findings findings) {
        this.file = file;
        this.findings = findings;
    }

    Definition define(Definition.Kind kind, Span span, Scope scope, int slot) {
        Definition definition = add(kind, span, scope, slot);
        Definition earlier = byName.putIfAbsent(definition.name(), definition);
        if (earlier != null) {
            findings.report(Code.DUPLICATE_NAME, span, "`" + definition.name() + "` is defined twice in this Module")
                    .note("the first is here", earlier.span());
        }
        checkReserved(definition.name(), span);
        if (scope.parent != null && Expr.Attribute.WORDS.contains(span.text()) && isProc(scope)) {
            findings.report(
                    Code.NAME_LIKE_ATTRIBUTE,
                    span,
                    "`" + definition.name() + "` already means a fact about the Proc; choose another name");
        }
        return definition;
    }

    /** Defines a parameter or a plain label of a macro body. */
    Definition defineHidden(Definition.Kind kind, Span span, Scope scope, int slot) {
        String name = span.text();
        Definition earlier = scope.findHidden(name);
        Definition definition = add(kind, span, scope, slot);
        Map<String, Definition> hidden = requireNonNull(scope.hidden);
        boolean isLabel = kind == Definition.Kind.BODY_LABEL;
        if (earlier != null) {
            Code code;
            if (isLabel) {
                code = earlier.kind() == kind ? Code.DUPLICATE_BODY_LABEL : Code.LABEL_LIKE_PARAMETER;
            } else {
                code = hidden.containsKey(name) ? Code.DUPLICATE_PARAMETER : Code.CASE_NAME_SHADOWS;
            }
            findings.report(
                            code,
                            span,
                            "`" + name + "` is already " + earlier.kind().noun() + " of this macro")
                    .note("it is defined here", earlier.span());
        }
        hidden.putIfAbsent(name, definition);
        if (!isLabel) {
            parameters.add(new PendingParameter(span, scope));
        }
        return definition;
    }

    /** Lists a definition that no plain name reaches. */
    Definition add(Definition.Kind kind, Span span, Scope scope, int slot) {
        var definition = Definition.of(definitions.size(), kind, scope.fullName(span.text()), span, slot);
        definitions.add(definition);
        return definition;
    }

    void openNamespace(String name, Span span) {
        namespaces.computeIfAbsent(name, absent -> new ArrayList<>(1)).add(span);
        checkReserved(name, span);
    }

    Expr.Name reference(String name, int start, Block block) {
        boolean isLocal = name.charAt(0) == '@';
        Integer number = isLocal ? null : block.scope.references.putIfAbsent(name, pending.size());
        if (number == null) {
            number = pending.size();
            pending.add(new Pending(name, start, block.scope, block.locals, block.branch));
        }
        return new Expr.Name(number, start, start + name.length());
    }

    void export(Span name, Expr.Name use) {
        exported.add(new PendingExport(name, use.reference()));
    }

    /** Notes an argument or a result, which is exported whenever its Proc is. */
    void declare(String proc, Definition temporary) {
        declaredBy.putIfAbsent(proc, new ArrayList<>());
        requireNonNull(declaredBy.get(proc)).add(temporary);
    }

    List<Reference> resolve() {
        List<Reference> references = new ArrayList<>(pending.size());
        for (Pending use : pending) {
            references.add(use.name.charAt(0) == '@' ? resolveLocal(use) : use.scope.resolve(use.name, byName));
        }
        for (PendingParameter parameter : parameters) {
            checkParameter(parameter);
        }
        return references;
    }

    List<ModuleSyntax.Export> exports(List<Reference> references) {
        List<ModuleSyntax.Export> exports = new ArrayList<>();
        for (PendingExport export : exported) {
            Definition own = references.get(export.reference).own();
            if (own == null) {
                String message = "`" + export.name.text() + "` is exported, and this Module does not define it";
                Spelling.report(findings, Code.EXPORT_UNDEFINED, export.name, message, byName.keySet());
                continue;
            }
            exports.add(new ModuleSyntax.Export(own, export.name));
            for (Definition declared : declaredBy.getOrDefault(own.name(), List.of())) {
                exports.add(new ModuleSyntax.Export(declared, export.name));
            }
        }
        return exports;
    }

    private Reference resolveLocal(Pending use) {
        Span span = file.span(use.start, use.start + use.name.length());
        if (use.locals == null) {
            reportLocalOutside(span);
            return new Reference(use.name, List.of(), null);
        }
        return new Reference(use.name, List.of(), use.locals.resolve(use.name, span, use.branch, findings));
    }

    void reportLocalOutside(Span label) {
        findings.report(Code.LOCAL_OUTSIDE_PROC, label, "`@` labels belong to a `.proc` or a macro; use a plain name");
    }

    private void checkParameter(PendingParameter parameter) {
        Scope outer = parameter.scope;
        while (outer.hidden != null) {
            outer = requireNonNull(outer.parent);
        }
        String name = parameter.name.text();
        Definition symbol = outer.resolve(name, byName).own();
        if (symbol != null) {
            findings.report(
                            Code.PARAMETER_LIKE_SYMBOL,
                            parameter.name,
                            "the parameter `" + name + "` would hide "
                                    + symbol.kind().noun() + " of this Module")
                    .note("it is defined here", symbol.span());
        }
    }

    private boolean isProc(Scope scope) {
        Definition owner = byName.get(scope.prefix.substring(0, scope.prefix.length() - 1));
        return owner != null && owner.kind() == Definition.Kind.PROC;
    }

    private void checkReserved(String name, Span span) {
        if (name.equals(RESERVED)) {
            findings.report(Code.RESERVED_NAMESPACE, span, "`nga` is the assembler's own name; choose another");
        }
    }
}
