package playfield.assembler.parse;

import java.util.List;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Linkage;
import playfield.assembler.syntax.SectionSyntax;
import playfield.assembler.syntax.Statement;

/** Reads the directives that join Phases, Slots, the driver and decoders. */
final class LinkParser {
    private static final List<String> ROLES = List.of("open", "read", "stream", "show", "showAt", "push", "pull");
    private static final Set<String> OTHER_ROLES =
            Set.of("unit", "offset", "init", "finalize", "rom", "select", "mask", "unmask", "seek", "span");

    private final ModuleDraft module;
    private final Cursor cursor;

    LinkParser(ModuleDraft module) {
        this.module = module;
        this.cursor = module.cursor;
    }

    private void requireUnconditional(Span line, String directive) {
        if (module.isBarred(line, "`" + directive + "`")) {
            throw cursor.abandon();
        }
    }

    private Expr.Name name(String form) {
        return module.use(cursor.expect(TokenKind.NAME, Code.MISSING_NAME, form));
    }

    void transition(Span line) {
        requireUnconditional(line, ".transition");
        Span phase = cursor.plainName(Code.MISSING_NAME, "`.transition` names the Phase to enter");
        module.body(line).statements.add(new Statement.Transition(line, phase));
    }

    void slot(Span line) {
        requireUnconditional(line, ".slot");
        Span name = cursor.plainName(Code.MISSING_NAME, "`.slot` needs a name, as in `.slot update, vector`");
        Body cell = module.newSection(line);
        Definition label = module.names.define(Definition.Kind.LABEL, name, module.block.scope, cell.section);
        cell.name = label.name();
        cell.statements.addAll(List.of(new Statement.Label(label), new Statement.Cell(line)));
        boolean isVector = false;
        try {
            String form = "a Slot is a `vector`, which code calls, or a `pointer`, which holds an address";
            cursor.expect(TokenKind.COMMA, Code.BAD_BINDING, form);
            isVector = either("vector", "pointer", Code.BAD_BINDING, form);
            if (cursor.accept(TokenKind.COMMA)) {
                cell.attributes = SectionSyntax.Attributes.plain(
                        either("zeropage", "absolute", Code.BAD_SLOT_PLACEMENT, "a Slot is `zeropage` or `absolute`"),
                        false);
            }
        } finally {
            module.slots.add(new Linkage.Slot(label, line, isVector));
        }
    }

    /** Takes one of two words, and says whether it is the first. */
    private boolean either(String first, String second, Code code, String message) {
        boolean isFirst = cursor.acceptWord(first);
        if (!isFirst && !cursor.acceptWord(second)) {
            throw cursor.fail(code, message);
        }
        return isFirst;
    }

    void implementation(Span line) {
        requireUnconditional(line, ".implements");
        String form = "write `.implements SLOT, LABEL`";
        Expr.Name slot = name(form);
        cursor.expect(TokenKind.COMMA, Code.MISSING_NAME, form);
        module.implementations.add(new Linkage.Implementation(line, slot, name(form)));
    }

    void role(Span line) {
        requireUnconditional(line, ".driver");
        Span word = cursor.plainName(Code.MISSING_NAME, "`.driver` names a role, as in `.driver read readByte`");
        String role = word.text();
        if (OTHER_ROLES.contains(role)) {
            throw cursor.unsupported(word, "the role `" + role + "`");
        } else if (!ROLES.contains(role)) {
            Spelling.report(
                    module.findings,
                    Code.UNKNOWN_ROLE,
                    word,
                    "a driver's roles are `" + String.join("`, `", ROLES) + "`",
                    ROLES);
            throw cursor.abandon();
        }
        boolean hasWindow = !role.equals("open") && !role.equals("read");
        boolean hasMacro = !role.equals("stream");
        String form = "write `.driver " + role + (hasWindow ? " WINDOW" : "") + (hasMacro ? " MACRO" : "") + "`";
        Span window = hasWindow ? cursor.plainName(Code.ROLE_NAMES, form) : null;
        Expr.Name macro = hasMacro ? module.use(cursor.expect(TokenKind.NAME, Code.ROLE_NAMES, form)) : null;
        module.roles.add(new Linkage.Role(word, window, macro));
        if (!cursor.atEnd()) {
            throw cursor.fail(Code.ROLE_NAMES, form);
        }
    }

    void decoder(Span line) {
        requireUnconditional(line, ".transform");
        String form = "write `.transform FORMAT LABEL`";
        Span format = cursor.plainName(Code.MISSING_NAME, form);
        module.decoders.add(new Linkage.Decoder(format, name(form)));
    }
}
