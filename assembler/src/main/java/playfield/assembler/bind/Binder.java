package playfield.assembler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.merge.Unresolved;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Term;
import playfield.assembler.result.Bytes;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.SectionSyntax;

/** Gives each expression its Term. {@link Constants} fills it with the Symbols' values first. */
public final class Binder {
    private static final int ASCII_END = 0x80;

    private final SymbolTable table;
    private final Findings findings;
    private final Operations operations;
    private final Unresolved unresolved;
    private final Term[] values;
    private final Map<Integer, Map<Integer, Integer>> charsets = new HashMap<>();
    private final Map<Integer, List<Integer>> unchosenOf = new HashMap<>();
    private final Set<Integer> unchosen = new LinkedHashSet<>();
    private Map<String, Term> facts = Map.of();
    private long work;

    Binder(SymbolTable table, Findings findings) {
        this.table = table;
        this.findings = findings;
        this.operations = new Operations(table.project().target().banking(), findings);
        this.unresolved = new Unresolved(table, findings);
        this.values = new Term[table.symbols().size()];
        for (int id = 0; id < values.length; id++) {
            values[id] = initialValue(table.symbol(id));
        }
    }

    private Term initialValue(Symbol symbol) {
        int pane = symbol.module() < 0 ? table.project().target().banking().pane(symbol.name()) : -1;
        if (pane >= 0) {
            return new Term.PaneState(pane, 0);
        } else if (symbol.module() < 0) {
            return new Term.Value(table.project().names().get(symbol.slot()).value());
        }
        return symbol.kind().isPosition() ? Term.Address.of(table, symbol) : Term.Broken.TERM;
    }

    void define(Symbol constant, Term value) {
        values[constant.id()] = value;
        if (!unchosen.isEmpty()) {
            unchosenOf.put(constant.id(), takeUnchosen());
        }
    }

    void defineCharset(Symbol charset, Map<Integer, Integer> codes) {
        charsets.put(charset.id(), codes);
    }

    /** Gives the Modules that the assembler adds their {@code nga.} values. */
    public void tell(Map<String, Term> values) {
        facts = values;
    }

    /**
     * The Window that an expression names, or -1.
     *
     * @param isExpected whether a Window's name outranks a Symbol's
     */
    public int window(Expr expression, Frame frame, boolean isExpected) {
        if (!(expression instanceof Expr.Name name)) {
            return -1;
        }
        Symbol symbol = table.meaning(frame.module(), name);
        if (symbol != null && symbol.kind() == Definition.Kind.PARAMETER) {
            List<Term> argument = frame.argument(symbol.definition());
            return !argument.isEmpty() && argument.get(0) instanceof Term.WindowName named ? named.window() : -1;
        }
        return symbol == null || isExpected
                ? table.project().target().banking().window(frame.span(name).text())
                : -1;
    }

    /** Each Symbol's value, by its id. */
    public Term[] values() {
        return values.clone();
    }

    /** The Sections named by answers that {@code ?:} did not take, since this was last asked. */
    public List<Integer> takeUnchosen() {
        if (unchosen.isEmpty()) {
            return List.of();
        }
        List<Integer> taken = List.copyOf(unchosen);
        unchosen.clear();
        return taken;
    }

    /** A measure of the effort so far, by which a runaway macro is stopped. */
    public long work() {
        return work;
    }

    public Unresolved unresolved() {
        return unresolved;
    }

    public Term bind(Expr expression, Frame frame) {
        work++;
        if (expression instanceof Expr.Name name) {
            return name(name, frame);
        } else if (expression instanceof Expr.Numeral number) {
            return Term.Value.of(number.value());
        } else if (expression instanceof Expr.Infix infix) {
            return operations.infix(infix, bind(infix.left(), frame), bind(infix.right(), frame), frame);
        } else if (expression instanceof Expr.Prefix prefix) {
            return operations.prefix(prefix, bind(prefix.operand(), frame), frame);
        } else if (expression instanceof Expr.Group group) {
            return bind(group.inner(), frame);
        } else if (expression instanceof Expr.Quoted quoted) {
            return quoted(quoted, frame);
        } else if (expression instanceof Expr.Conditional conditional) {
            return conditional(conditional, frame);
        } else if (expression instanceof Expr.Attribute attribute) {
            return attribute(attribute, frame);
        } else if (expression instanceof Expr.Spread) {
            return fail(
                    Code.SPREAD_OF_NO_PACK,
                    expression,
                    frame,
                    "a pack is spread into a list of data or of arguments, never into an operand");
        }
        return Term.Broken.TERM;
    }

    /** Adds an item of a list: one Term, or a spread pack's elements. */
    public void bindItem(Expr item, Frame frame, List<Term> into) {
        if (!(item instanceof Expr.Spread spread)) {
            into.add(bind(item, frame));
            return;
        }
        List<Term> elements = pack(spread.pack(), frame, Code.SPREAD_OF_NO_PACK);
        into.addAll(elements != null ? elements : List.of(Term.Broken.TERM));
    }

    /** The elements of the pack that an expression names, or null if it names none, which is reported. */
    public @Nullable List<Term> pack(Expr expression, Frame frame, Code code) {
        Symbol symbol = expression instanceof Expr.Name name ? table.meaning(frame.module(), name) : null;
        if (symbol != null && symbol.kind() == Definition.Kind.PACK) {
            List<Term> elements = frame.argument(symbol.definition());
            work += elements.size();
            return elements;
        }
        if (!(expression instanceof Expr.Broken)) {
            fail(code, expression, frame, "this is not a pack; one is declared as a last parameter, `rest...`");
        }
        return null;
    }

    /** A declared value, or nothing if the expression has none, which is reported. */
    public OptionalLong declared(Expr expression, Frame frame, Code code, String what) {
        Term term = bind(expression, frame);
        if (term instanceof Term.Value value) {
            return OptionalLong.of(value.number());
        }
        if (term.type() != Term.Type.BROKEN) {
            fail(
                    code,
                    expression,
                    frame,
                    what
                            + " is needed before any size or address is known, so it is made of numbers and Constants only");
        }
        return OptionalLong.empty();
    }

    /** The Symbol that a name means, or null if there is none, which is reported. */
    public @Nullable Symbol symbol(Expr.Name name, Frame frame) {
        Symbol symbol = table.meaning(frame.module(), name);
        if (symbol == null) {
            reportUnresolved(name, frame);
        }
        return symbol;
    }

    private void reportUnresolved(Expr.Name name, Frame frame) {
        if (!table.modules()
                .get(frame.module())
                .references()
                .get(name.reference())
                .isLocal()) {
            MacroUse.explain(unresolved.name(frame.module(), name), frame.use());
        }
    }

    private Term name(Expr.Name name, Frame frame) {
        Symbol symbol = table.meaning(frame.module(), name);
        if (symbol == null) {
            Term given = given(name, frame);
            if (given == null) {
                reportUnresolved(name, frame);
            }
            return given == null ? Term.Broken.TERM : given;
        }
        return switch (symbol.kind()) {
            case LABEL, PROC, TEMPORARY, LOCAL_LABEL, REGION -> values[symbol.id()];
            case CONSTANT -> {
                if (!unchosenOf.isEmpty()) {
                    unchosen.addAll(unchosenOf.getOrDefault(symbol.id(), List.of()));
                }
                yield values[symbol.id()];
            }
            case BODY_LABEL -> frame.label(symbol.definition());
            case PARAMETER -> {
                List<Term> argument = frame.argument(symbol.definition());
                Term value = argument.isEmpty() ? Term.Broken.TERM : argument.get(0);
                yield value instanceof Term.WindowName ? windowAsValue(name, frame) : value;
            }
            case PACK -> new Term.Value(frame.argument(symbol.definition()).size());
            case MACRO ->
                fail(
                        Code.MACRO_AS_VALUE,
                        name,
                        frame,
                        "`" + symbol.name() + "` is a macro, which has no value; use it where a mnemonic stands");
            case CHARSET ->
                fail(
                        Code.CHARSET_AS_VALUE,
                        name,
                        frame,
                        "`" + symbol.name() + "` is a Charset; it stands right before a quote, as `" + symbol.name()
                                + "\"TEXT\"`");
        };
    }

    /** What a name that no Symbol has stands for: a register, the size of a unit set, or a fact about the program. */
    private @Nullable Term given(Expr.Name name, Frame frame) {
        String text = frame.span(name).text();
        Target target = table.project().target();
        int register = target.cpu().registerNumber(text);
        if (register >= 0) {
            return new Term.Value(register);
        }
        for (Window window : target.banking().windows()) {
            if (window.name().equals(text)) {
                return windowAsValue(name, frame);
            }
            for (Window.View view : window.views()) {
                if (view.isBanks() && view.name().equals(text)) {
                    return new Term.Value(view.count());
                }
            }
        }
        return table.project().modules().get(frame.module()).isAdded() ? facts.get(text) : null;
    }

    private Term windowAsValue(Expr.Name name, Frame frame) {
        return fail(
                Code.WINDOW_AS_VALUE,
                name,
                frame,
                "`" + frame.span(name).text() + "` is a Window, which has no value; `.with` takes it");
    }

    private Term conditional(Expr.Conditional conditional, Frame frame) {
        Term condition = bind(conditional.condition(), frame);
        boolean isDecided = condition instanceof Term.Value;
        boolean holds = condition instanceof Term.Value value && value.number() != 0;
        Term taken = answer(conditional.taken(), isDecided && !holds, frame);
        Term otherwise = answer(conditional.otherwise(), isDecided && holds, frame);
        return operations.choice(conditional, condition, taken, otherwise, frame);
    }

    private Term answer(Expr expression, boolean isUnchosen, Frame frame) {
        if (!isUnchosen) {
            return bind(expression, frame);
        }
        operations.unchosenDepth++;
        Term term = bind(expression, frame);
        operations.unchosenDepth--;
        List<Term.Address> named = new ArrayList<>();
        term.addNamed(named);
        for (Term.Address address : named) {
            unchosen.add(address.section());
        }
        return term;
    }

    private Term attribute(Expr.Attribute attribute, Frame frame) {
        if (attribute.whole() != null && table.meaning(frame.module(), attribute.whole()) != null) {
            return name(attribute.whole(), frame);
        }
        Term label = bind(attribute.label(), frame);
        if (label.type() == Term.Type.BROKEN) {
            return label;
        } else if (label.section() < 0) {
            return fail(
                    Code.ATTRIBUTE_OF_NO_LABEL,
                    attribute,
                    frame,
                    "only a Label has attributes, and this is " + Operations.describe(label));
        }
        return switch (attribute.word()) {
            case Expr.Attribute.ADDRESS -> new Term.Address(label.section(), Term.Address.START, 0);
            case Expr.Attribute.STORED -> new Term.Address(storeOf(label.section()), Term.Address.START, 0);
            case Expr.Attribute.SIZE -> new Term.SizeOf(label.section());
            case Expr.Attribute.RESIDENT ->
                new Term.Value(
                        table.project()
                                                .modules()
                                                .get(table.moduleOf(label.section()))
                                                .phases()
                                                .size()
                                        == table.project().phasing().count()
                                ? 1
                                : 0);
            default -> {
                Span whole = frame.span(attribute);
                Span word = whole.file().span(whole.end() - attribute.word().length(), whole.end());
                MacroUse.explain(unresolved.unknownAttribute(word), frame.use());
                yield Term.Broken.TERM;
            }
        };
    }

    private int storeOf(int section) {
        int module = table.moduleOf(section);
        SectionSyntax syntax = table.modules().get(module).sections().get(section - table.section(module, 0));
        return syntax.attributes().storage() == SectionSyntax.Storage.ELSEWHERE ? section + 1 : section;
    }

    private Term quoted(Expr.Quoted quoted, Frame frame) {
        Map<Integer, Integer> codes = quoted.charset() == null ? null : charset(quoted.charset(), frame);
        if (quoted.charset() != null && codes == null) {
            return Term.Broken.TERM;
        }
        String text = quoted.contents();
        work += text.length();
        byte[] bytes = new byte[text.codePointCount(0, text.length())];
        for (int i = 0, at = 0; i < bytes.length; i++) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            int code = codes != null ? codes.getOrDefault(character, -1) : character < ASCII_END ? character : -1;
            if (code < 0) {
                String which = "`" + Character.toString(character) + "` (U+"
                        + Notation.hex(character, 4).substring(1) + ")";
                return quoted.charset() == null
                        ? fail(
                                Code.NOT_ASCII,
                                quoted,
                                frame,
                                which + " is not ASCII; name a Charset before the quote, as in `atascii\"...\"`")
                        : fail(
                                Code.NOT_IN_CHARSET,
                                quoted,
                                frame,
                                "`" + frame.span(quoted.charset()).text() + "` has no code for " + which);
            }
            bytes[i] = (byte) code;
        }
        return quoted.isCharacter() ? new Term.Value(bytes[0] & 0xFF) : new Term.Text(Bytes.copyOf(bytes));
    }

    /** The codes of the Charset that a name means, by code point; null if a fault has been reported. */
    @Nullable
    Map<Integer, Integer> charset(Expr.Name name, Frame frame) {
        Symbol symbol = table.meaning(frame.module(), name);
        if (symbol == null || symbol.kind() != Definition.Kind.CHARSET) {
            List<String> known = new ArrayList<>();
            for (int id : charsets.keySet()) {
                known.add(table.symbols().get(id).name());
            }
            Span span = frame.span(name);
            String message = "no Charset `" + span.text()
                    + "` is visible here; an Atari's machine file gives `atascii` and `screen`";
            MacroUse.explain(
                    Spelling.report(
                            findings, symbol == null ? Code.UNDEFINED_NAME : Code.NOT_A_CHARSET, span, message, known),
                    frame.use());
            return null;
        }
        return charsets.get(symbol.id());
    }

    /** Reports a fault in an expression, with the macro uses that led to it. */
    public Term fail(Code code, Expr at, Frame frame, String message) {
        return operations.fail(code, at, frame, message);
    }
}
