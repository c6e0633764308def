package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.SectionSyntax;

/** Reads the attributes on the line that opens a Section or a Proc. */
final class AttributeParser {
    private static final List<String> WORDS =
            List.of("zeropage", "absolute", "root", "in", "temporary", "readonly", "movable", "stored", "under");

    private final ModuleDraft module;
    private final Cursor cursor;
    private final boolean isProc;
    private final Map<String, Span> seen = new HashMap<>();
    private final Map<String, Expr> values = new HashMap<>();
    private final List<Span> regions = new ArrayList<>();
    private Expr.@Nullable Name type;
    private @Nullable Span store;
    private @Nullable Span under;
    private int pc = -1;

    private AttributeParser(ModuleDraft module, boolean isProc) {
        this.module = module;
        this.cursor = module.cursor;
        this.isProc = isProc;
    }

    /** Gives a Section the attributes on the rest of the line, or those ahead of a fault. */
    static void read(ModuleDraft module, Body section) {
        var parser = new AttributeParser(module, section.kind == SectionInfo.Kind.PROC);
        try {
            do {
                parser.attribute();
            } while (parser.cursor.accept(TokenKind.COMMA));
        } finally {
            section.attributes = parser.finish();
            if (section.attributes.temporary()) {
                section.kind = SectionInfo.Kind.TEMPORARY;
            }
            if (parser.store != null) {
                Body copy = module.newSection(section.span);
                copy.attributes = SectionSyntax.Attributes.ofCopyIn(parser.store);
                copy.original = section;
            }
        }
    }

    private void attribute() {
        Span span =
                cursor.plainName(Code.UNKNOWN_ATTRIBUTE, "an attribute is missing here, such as `zeropage` or `root`");
        String word = span.text().toLowerCase(Locale.ROOT);
        switch (word) {
            case "zeropage", "absolute" -> {
                if (seen.containsKey("zeropage") || seen.containsKey("absolute")) {
                    cursor.report(Code.TWO_PLACEMENTS, span, "a Section is `zeropage` or `absolute`, once");
                }
                seen.put(word, span);
                qualifiers();
            }
            case "root", "temporary", "readonly", "movable" -> once(word, span);
            case "in" -> {
                seen.put(word, span);
                regions.add(cursor.plainName(Code.MISSING_NAME, "`in` names a Pane or a Region"));
            }
            case "stored" -> {
                once(word, span);
                String form = "`stored in` names a Region, as in `stored in rom`";
                if (!cursor.acceptWord("in")) {
                    throw cursor.fail(Code.MISSING_NAME, span, form);
                }
                store = cursor.plainName(Code.MISSING_NAME, form);
            }
            case "exempt" -> once(word, span);
            case "pc" -> {
                once(word, span);
                String form = "`pc` names the 1802 register that this code runs on, as in `pc r3`";
                Span register = cursor.plainName(Code.BAD_SELECTOR, form);
                pc = module.cpu.registerNumber(register.text());
                if (pc < 0) {
                    throw cursor.fail(Code.BAD_SELECTOR, register, form);
                }
            }
            case "as" -> {
                if (!isProc) {
                    throw cursor.fail(Code.UNKNOWN_ATTRIBUTE, span, "`as` goes on a `.proc`");
                }
                once(word, span);
                type = module.use(cursor.expect(TokenKind.NAME, Code.MISSING_NAME, "`as` names a Proc"));
            }
            case "under" -> {
                once(word, span);
                under = cursor.plainName(Code.MISSING_NAME, "`under` names a Pane");
            }
            case "foreign" -> throw cursor.unsupported(span, "`" + word + "`");
            case "at", "align", "within" -> {
                Findings.Draft draft = cursor.report(
                        Code.UNKNOWN_ATTRIBUTE,
                        span,
                        "`" + word + "` follows `absolute` or `zeropage`, with no comma between");
                if (!seen.containsKey("zeropage") && !seen.containsKey("absolute")) {
                    draft.replace(span, "absolute " + word);
                }
                throw cursor.abandon();
            }
            default -> {
                Spelling.report(
                        module.findings,
                        Code.UNKNOWN_ATTRIBUTE,
                        span,
                        "`" + span.text() + "` is no attribute, and a Section takes its name from its first Label",
                        WORDS);
                throw cursor.abandon();
            }
        }
    }

    private void qualifiers() {
        while (cursor.at(TokenKind.NAME)) {
            Span span = cursor.span(cursor.peek());
            String word = span.text().toLowerCase(Locale.ROOT);
            if (!word.equals("at") && !word.equals("align") && !word.equals("within")) {
                return;
            }
            cursor.next();
            if (values.put(word, module.expressions.expression()) != null) {
                cursor.report(Code.QUALIFIER_REPEATED, span, "`" + word + "` is given twice");
            }
        }
    }

    private void once(String word, Span span) {
        if (seen.put(word, span) != null) {
            cursor.report(Code.ATTRIBUTE_REPEATED, span, "`" + word + "` is given twice");
        }
    }

    private SectionSyntax.Attributes finish() {
        Span temporary = seen.get("temporary");
        Span readonly = seen.get("readonly");
        if (temporary != null && isProc) {
            cursor.report(
                    Code.TEMPORARY_PROC, temporary, "a Temporary holds only reservations, so a Proc cannot be one");
        } else if (temporary != null
                && (seen.containsKey("root") || seen.containsKey("in") || seen.containsKey("movable"))) {
            cursor.report(Code.TEMPORARY_CLASH, temporary, "`temporary` goes with none of `root`, `in` and `movable`");
        }
        if (readonly != null && (temporary != null || seen.containsKey("zeropage"))) {
            cursor.report(Code.READONLY_CLASH, readonly, "`readonly` goes with neither `zeropage` nor `temporary`");
        } else if (readonly != null && isProc) {
            cursor.report(Code.READONLY_PROC, readonly, "a Proc that nothing writes needs no `readonly`");
        }
        if (under != null && !isProc) {
            cursor.report(Code.BAD_UNDER, under, "`under` goes on a `.proc`");
        }
        return new SectionSyntax.Attributes(
                seen.containsKey("zeropage"),
                values.get("at"),
                values.get("align"),
                values.get("within"),
                seen.containsKey("root"),
                temporary != null && !isProc,
                readonly != null,
                seen.containsKey("movable"),
                List.copyOf(regions),
                type,
                store == null ? SectionSyntax.Storage.IN_PLACE : SectionSyntax.Storage.ELSEWHERE,
                under,
                seen.containsKey("exempt"),
                pc);
    }
}
