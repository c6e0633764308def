package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.lex.Token;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Linkage;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Reference;
import playfield.assembler.syntax.SectionSyntax;

/** What has been read of a Module so far, and the blocks that are open. The parsers of its parts share it. */
final class ModuleDraft implements ExpressionParser.NameSource {
    final SourceFile file;
    final Cpu cpu;
    final Findings findings = new Findings();
    final Cursor cursor;
    final ExpressionParser expressions;
    final NameTable names;
    final List<Body> sections = new ArrayList<>();
    final List<Body> macros = new ArrayList<>();
    final List<ModuleSyntax.Constant> constants = new ArrayList<>();
    final List<ModuleSyntax.CharacterSet> charsets = new ArrayList<>();
    final List<ModuleSyntax.Assertion> assertions = new ArrayList<>();
    final List<ModuleSyntax.CycleBound> cycleBounds = new ArrayList<>();
    final List<ModuleSyntax.Result> results = new ArrayList<>();
    final List<Span> holders = new ArrayList<>();
    final List<ModuleSyntax.Silence> silences = new ArrayList<>();
    final List<ModuleSyntax.Origin> origins = new ArrayList<>();
    final List<Linkage.Slot> slots = new ArrayList<>();
    final List<Linkage.Implementation> implementations = new ArrayList<>();
    final List<Linkage.Role> roles = new ArrayList<>();
    final List<Linkage.Decoder> decoders = new ArrayList<>();
    boolean usesDriver;
    Block block;

    /** Takes what stands outside every Section, so that its names still resolve. */
    private @Nullable Body stray;

    ModuleDraft(SourceFile file, Cpu cpu) {
        this.file = file;
        this.cpu = cpu;
        this.names = new NameTable(file, findings);
        this.cursor = new Cursor(file, findings);
        this.expressions = new ExpressionParser(cursor, this);
        this.block = new Block(file.span(0, 0));
    }

    @Override
    public Expr.Name use(int start, int end) {
        Expr.Name name = tentative(start, end);
        names.uses.add(name);
        return name;
    }

    Expr.Name use(Token token) {
        return use(token.start(), token.end());
    }

    @Override
    public Expr.Name tentative(int start, int end) {
        return names.reference(cursor.text(start, end), start, block);
    }

    /** The names used since there were so many. */
    List<Expr.Name> usesSince(int count) {
        return List.copyOf(names.uses.subList(count, names.uses.size()));
    }

    /** The rest of the line as one expression, which stands as a broken one if it has a fault. */
    Expr lastExpression() {
        int start = cursor.peek().start();
        try {
            Expr value = expressions.expression();
            cursor.expectEnd();
            return value;
        } catch (Abandoned reported) {
            return new Expr.Broken(start, start);
        }
    }

    Block open(Block.Kind kind, Span span) {
        if (kind != Block.Kind.IF) {
            stray = null;
        }
        block = new Block(kind, span, block);
        return block;
    }

    Body newSection(Span span) {
        var section = new Body(sections.size(), span);
        sections.add(section);
        return section;
    }

    /** Where a label or a statement goes. Of a run of them outside any Section, the first is reported. */
    Body body(Span span) {
        if (block.body != null) {
            return block.body;
        }
        if (stray == null) {
            reportOutside(span, "");
            stray = newSection(span);
        }
        return stray;
    }

    Findings.Draft reportOutside(Span span, String advice) {
        if (block.proc != null) {
            return findings.report(
                    Code.CODE_IN_NAMESPACE, span, "a Proc's code and labels cannot stand in a Namespace inside it");
        }
        return findings.report(
                Code.OUTSIDE_SECTION,
                span,
                "this stands outside every Section"
                        + (advice.isEmpty()
                                ? "; put code in `.proc NAME` ... `.endp`, and data in `.section` ... `.ends`"
                                : advice));
    }

    /** Reports something that neither a macro body nor a conditional branch may hold, if the line is in one. */
    boolean isBarred(Span span, String what) {
        if (block.inMacro()) {
            findings.report(
                    Code.BARRED_IN_MACRO,
                    span,
                    "a macro body holds instructions, data, labels and macro uses; " + what + " belongs outside it");
        } else if (block.branch != null) {
            findings.report(
                    Code.BARRED_IN_BRANCH,
                    span,
                    "`.if` chooses between instructions and data, and " + what
                            + " cannot be conditional; `?:` chooses between values");
        }
        return block.inMacro() || block.branch != null;
    }

    ModuleSyntax finish() {
        List<Reference> references = names.resolve();
        List<ModuleSyntax.Export> exports = names.exports(references);
        List<SectionSyntax> finishedSections = new ArrayList<>(sections.size());
        for (Body section : sections) {
            finishedSections.add(section.toSection());
        }
        List<ModuleSyntax.Macro> finishedMacros = new ArrayList<>(macros.size());
        for (Body macro : macros) {
            finishedMacros.add(macro.toMacro());
        }
        return new ModuleSyntax(
                file,
                List.copyOf(names.definitions),
                Collections.unmodifiableMap(names.byName),
                List.copyOf(references),
                List.copyOf(names.uses),
                List.copyOf(exports),
                Collections.unmodifiableMap(names.namespaces),
                List.copyOf(finishedSections),
                List.copyOf(constants),
                List.copyOf(finishedMacros),
                List.copyOf(charsets),
                List.copyOf(assertions),
                List.copyOf(cycleBounds),
                List.copyOf(results),
                List.copyOf(holders),
                List.copyOf(silences),
                List.copyOf(origins),
                new Linkage(
                        List.copyOf(slots),
                        List.copyOf(implementations),
                        List.copyOf(roles),
                        List.copyOf(decoders),
                        usesDriver),
                List.copyOf(findings.toList()));
    }
}
