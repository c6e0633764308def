package playfield.assembler.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.project.ModuleSource;
import playfield.assembler.source.Library;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Habits;
import playfield.assembler.syntax.Reference;

/** Says why a name means nothing, and how to mend that. */
public final class Unresolved {
    private final SymbolTable table;
    private final Findings findings;
    private @Nullable String hardwareText;

    public Unresolved(SymbolTable table, Findings findings) {
        this.table = table;
        this.findings = findings;
    }

    /** Reports a name that stands for a value or a Charset. */
    public Findings.Draft name(int module, Expr.Name use) {
        Span span = use.span(table.modules().get(module).file());
        Reference reference = table.modules().get(module).references().get(use.reference());
        String name = reference.name();
        if (name.startsWith("nga.")) {
            return findings.report(
                    Code.UNKNOWN_NGA_NAME,
                    span,
                    "`nga` holds the statements `nga.open`, `nga.read`, `nga.show` and `nga.showAt`, and no values");
        }
        for (String full : reference.outside()) {
            if (isNamespace(module, full)) {
                return findings.report(
                        Code.NAMESPACE_AS_VALUE,
                        span,
                        "`" + name + "` is a Namespace; name something in it, as `" + name + ".NAME`");
            }
            Symbol qualifier = name.contains(".") ? visible(module, full.substring(0, full.lastIndexOf('.'))) : null;
            if (qualifier != null && qualifier.kind() == Definition.Kind.PROC) {
                return missingInProc(module, reference, span);
            } else if (qualifier != null) {
                return qualifier.kind().isPosition()
                        ? unknownAttribute(
                                span.file().span(span.end() - name.length() + name.lastIndexOf('.') + 1, span.end()))
                        : findings.report(
                                Code.NOT_A_NAMESPACE,
                                span,
                                "`" + qualifier.name() + "` is "
                                        + qualifier.kind().noun() + ", which has no names inside it");
            }
        }
        return missing(
                Code.UNDEFINED_NAME, module, reference, span, "`" + name + "` is not defined", new ArrayList<>());
    }

    private Findings.Draft missingInProc(int module, Reference reference, Span span) {
        int dot = reference.name().lastIndexOf('.');
        String proc = reference.name().substring(0, dot);
        List<String> candidates = new ArrayList<>();
        Expr.Attribute.WORDS.forEach(word -> candidates.add(proc + "." + word));
        String message = "the Proc `" + proc + "` has no `" + reference.name().substring(dot + 1) + "`";
        return missing(Code.UNKNOWN_LABEL_ATTRIBUTE, module, reference, span, message, candidates);
    }

    public Findings.Draft unknownAttribute(Span word) {
        String message = "`" + word.text() + "` is no attribute; a Label has `"
                + String.join("`, `", Expr.Attribute.WORDS) + "`";
        return Spelling.report(findings, Code.UNKNOWN_LABEL_ATTRIBUTE, word, message, Expr.Attribute.WORDS);
    }

    /** Reports a name that stands where a mnemonic does. */
    public Findings.Draft operation(int module, Expr.Name use) {
        Span span = use.span(table.modules().get(module).file());
        Reference reference = table.modules().get(module).references().get(use.reference());
        if (reference.name().startsWith("nga.")) {
            return name(module, use);
        }
        String message = "`" + span.text() + "` is neither an instruction nor a macro";
        String advice = Habits.advice(span.text());
        String ours = Habits.replacement(span.text());
        if (!advice.isEmpty()) {
            Findings.Draft draft = findings.report(Code.UNKNOWN_MNEMONIC, span, message + advice);
            return ours == null ? draft : draft.replace(span, ours);
        }
        List<String> mnemonics = new ArrayList<>();
        Cpu cpu = table.project().target().cpu();
        for (Mnemonic mnemonic : cpu.mnemonics()) {
            if (!cpu.opcodes(mnemonic).isEmpty()) {
                mnemonics.add(mnemonic.name());
            }
        }
        return missing(Code.UNKNOWN_MNEMONIC, module, reference, span, message, mnemonics);
    }

    private Findings.Draft missing(
            Code code, int module, Reference reference, Span span, String message, List<String> candidates) {
        if (!findings.wantsHints()) {
            return findings.report(code, span, message);
        }
        for (ModuleSource other : table.project().modules()) {
            String bare = reference.name().substring(reference.name().indexOf('.') + 1);
            if (reference.name().equals(other.name() + "." + bare)
                    && table.shared().containsKey(bare)) {
                return findings.report(
                                Code.NOT_A_NAMESPACE,
                                span,
                                "`" + other.name() + "` is a Module, and an export is named without its Module")
                        .replace(span, bare);
            }
        }
        for (int other = 0; other < table.modules().size(); other++) {
            for (String full : reference.outside()) {
                Definition hidden = table.modules().get(other).byName().get(full);
                if (hidden != null) {
                    return notExported(code, span, other, hidden);
                }
            }
        }
        if (code == Code.UNDEFINED_NAME && isHardwareName(reference.name())) {
            Findings.Draft draft = findings.report(
                    code,
                    span,
                    message + "; list `\"" + Library.HARDWARE + "\"` in the Project's `modules` for the Atari's names");
            Span end = table.project().sites().end();
            return end == null
                    ? draft
                    : draft.fix(
                            "Add " + Library.HARDWARE + " to the Project",
                            end,
                            "\nmodules { \"" + Library.HARDWARE + "\" }\n");
        }
        addVisible(module, reference, code == Code.UNKNOWN_MNEMONIC, candidates);
        return Spelling.report(findings, code, span, message, candidates);
    }

    private Findings.Draft notExported(Code code, Span use, int module, Definition definition) {
        Span site = requireNonNull(definition.span());
        Findings.Draft draft = findings.report(
                        code,
                        use,
                        "`" + use.text() + "` is private to `" + table.moduleName(module) + "`; add `.export "
                                + site.text() + "` there")
                .note("it is defined here", site);
        if (site.file().id() instanceof SourceId.OnDisk) {
            int line = site.file()
                    .lineStart(definition.name().contains(".") ? site.line() : firstStatementLine(site.file()));
            draft.fix(
                    "Export `" + site.text() + "` from " + site.file().name(),
                    site.file().span(line, line),
                    ".export " + site.text() + "\n");
        }
        return draft;
    }

    /** The line after a file's opening comment. */
    private static int firstStatementLine(SourceFile file) {
        int line = 1;
        while (line < file.lineCount() && file.line(line).startsWith(";")) {
            line++;
        }
        return line;
    }

    private boolean isHardwareName(String name) {
        if (hardwareText == null) {
            hardwareText = Library.read(Library.HARDWARE).orElseThrow();
        }
        return hardwareText.contains("\n" + name + " ");
    }

    /** Adds each name as the use's scope would have to spell it. */
    private void addVisible(int module, Reference reference, boolean macros, List<String> into) {
        List<Definition> definitions =
                new ArrayList<>(table.modules().get(module).byName().values());
        for (Symbol symbol : table.shared().values()) {
            definitions.add(symbol.definition());
        }
        for (String full : reference.outside()) {
            String scope = full.substring(0, full.length() - reference.name().length());
            for (Definition definition : definitions) {
                if (definition.name().startsWith(scope) && (definition.kind() == Definition.Kind.MACRO) == macros) {
                    into.add(definition.name().substring(scope.length()));
                }
            }
        }
    }

    private boolean isNamespace(int module, String name) {
        return table.modules().get(module).namespaces().containsKey(name);
    }

    private @Nullable Symbol visible(int module, String name) {
        Definition own = table.modules().get(module).byName().get(name);
        return own != null ? table.symbol(module, own) : table.shared().get(name);
    }
}
