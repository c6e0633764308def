package playfield.assembler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.IntList;
import playfield.assembler.source.Notation;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;

/** Works out every Constant and Charset, each after those that it uses. A chain of any length takes no stack. */
public final class Constants {
    private static final int DONE = -1;

    private final SymbolTable table;
    private final Findings findings;
    private final Binder binder;

    /** For each Symbol: 0 until it is met, then one more than the needs looked at, then {@link #DONE}. */
    private final int[] progress;

    private final IntList path = new IntList();
    private final List<Frame> frames = new ArrayList<>();

    private Constants(SymbolTable table, Findings findings) {
        this.table = table;
        this.findings = findings;
        this.binder = new Binder(table, findings);
        this.progress = new int[table.symbols().size()];
        for (ModuleSyntax module : table.modules()) {
            frames.add(new Frame(frames.size(), module.file()));
        }
    }

    /** A Binder that knows every Symbol's value. */
    public static Binder evaluate(SymbolTable table, Findings findings) {
        var constants = new Constants(table, findings);
        for (int id = 0; id < constants.progress.length; id++) {
            Symbol symbol = table.symbol(id);
            if (isEvaluated(symbol) && constants.progress[symbol.id()] == 0) {
                constants.visit(symbol);
            }
        }
        return constants.binder;
    }

    private static boolean isEvaluated(Symbol symbol) {
        return symbol.module() >= 0
                && (symbol.kind() == Definition.Kind.CONSTANT || symbol.kind() == Definition.Kind.CHARSET);
    }

    private void visit(Symbol start) {
        enter(start);
        while (!path.isEmpty()) {
            Symbol symbol = table.symbol(path.get(path.size() - 1));
            Expr.Name use = need(symbol, progress[symbol.id()]++ - 1);
            if (use == null) {
                define(symbol);
                progress[path.pop()] = DONE;
                continue;
            }
            Symbol needed = table.meaning(symbol.module(), use);
            if (needed == null || !isEvaluated(needed) || progress[needed.id()] == DONE) {
                continue;
            }
            if (progress[needed.id()] == 0) {
                enter(needed);
            } else {
                Code code = needed.kind() == Definition.Kind.CHARSET ? Code.CHARSET_CYCLE : Code.CONSTANT_CYCLE;
                String through = needed.id() == symbol.id() ? "" : ", through `" + symbol.name() + "`";
                binder.fail(
                        code,
                        use,
                        frames.get(symbol.module()),
                        "`" + needed.name() + "` is defined by itself" + through);
            }
        }
    }

    private void enter(Symbol symbol) {
        path.add(symbol.id());
        progress[symbol.id()] = 1;
    }

    /** One of the names that a Symbol's value uses, or null after the last. */
    private Expr.@Nullable Name need(Symbol symbol, int index) {
        ModuleSyntax module = table.modules().get(symbol.module());
        int slot = symbol.slot();
        if (symbol.kind() == Definition.Kind.CHARSET) {
            List<Expr.Name> needs = module.charsets().get(slot).needs();
            return index < needs.size() ? needs.get(index) : null;
        }
        ModuleSyntax.Constant constant = module.constants().get(slot);
        return index < constant.useCount() ? module.uses().get(constant.firstUse() + index) : null;
    }

    private void define(Symbol symbol) {
        ModuleSyntax module = table.modules().get(symbol.module());
        Frame frame = frames.get(symbol.module());
        int slot = symbol.slot();
        if (symbol.kind() == Definition.Kind.CONSTANT) {
            binder.define(symbol, binder.bind(module.constants().get(slot).value(), frame));
            return;
        }
        ModuleSyntax.CharacterSet charset = module.charsets().get(slot);
        Map<Integer, Integer> base = charset.base() == null ? Map.of() : binder.charset(charset.base(), frame);
        int mask = charset.mask() == null ? 0 : firstCode(charset.mask(), 1, frame);
        Map<Integer, Integer> codes = runs(charset, frame);
        if (base != null) {
            for (Map.Entry<Integer, Integer> inherited : base.entrySet()) {
                codes.putIfAbsent(inherited.getKey(), inherited.getValue() ^ mask);
            }
            binder.defineCharset(symbol, codes);
        }
    }

    private Map<Integer, Integer> runs(ModuleSyntax.CharacterSet charset, Frame frame) {
        Map<Integer, Integer> codes = new HashMap<>();
        for (ModuleSyntax.Run run : charset.runs()) {
            String text = run.characters().contents();
            int code = firstCode(run.first(), text.codePointCount(0, text.length()), frame);
            for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
                if (codes.put(text.codePointAt(at), code++ & 0xFF) != null) {
                    findings.report(
                            Code.MAPPED_TWICE,
                            frame.span(run.characters()),
                            "`" + Character.toString(text.codePointAt(at)) + "` already has a code in this Charset");
                }
            }
        }
        return codes;
    }

    /** The first of so many consecutive codes, all of which must be bytes. */
    private int firstCode(Expr expression, int count, Frame frame) {
        long first = binder.declared(expression, frame, Code.CHARSET_VALUE_UNDECLARED, "a Charset's code")
                .orElse(0);
        if (first < 0 || first > 0x100 - count) {
            binder.fail(
                    Code.RUN_PAST_BYTE,
                    expression,
                    frame,
                    "codes lie from $00 to $FF, and this gives " + Notation.count(count, "code") + " from "
                            + Notation.hex(first, 2));
            return 0;
        }
        return (int) first;
    }
}
