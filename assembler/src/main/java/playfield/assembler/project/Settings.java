package playfield.assembler.project;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Treatment;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.parse.Abandoned;
import playfield.assembler.parse.Cursor;
import playfield.assembler.source.Span;

/** Sums the {@code constants} and {@code diagnostics} blocks, and checks {@code optimize}. */
final class Settings {
    private static final List<String> VERBS = List.of("deny", "allow", "off");
    private static final List<String> INTENTS = List.of("speed", "size", "fit");

    private final Map<String, Project.Name> constants = new LinkedHashMap<>();
    private final Map<String, Treatment> treatments = new HashMap<>();
    private final Map<String, Span> treatmentSites = new HashMap<>();
    private @Nullable Span intent;

    void constants(Document document, Span word) {
        document.openBlock(word);
        while (document.inBlock(word)) {
            Token first = document.cursor.peek();
            try {
                constant(document);
            } catch (Abandoned reported) {
                document.recover(first);
            }
        }
    }

    private void constant(Document document) {
        Cursor cursor = document.cursor;
        String form = "a Project constant is `NAME = number`; do any arithmetic in a Module";
        Span name = cursor.plainName(Code.BAD_CONSTANT_ENTRY, form);
        cursor.expect(TokenKind.ASSIGN, Code.BAD_CONSTANT_ENTRY, form);
        int sign = cursor.accept(TokenKind.MINUS) ? -1 : 1;
        long value = sign
                * cursor.expect(TokenKind.NUMBER, Code.BAD_CONSTANT_ENTRY, form).value();
        Project.Name earlier = constants.putIfAbsent(name.text(), new Project.Name(name.text(), value, name, false));
        document.once(earlier == null ? null : earlier.span(), name, Code.CONSTANT_REPEATED, "`" + name.text() + "`");
    }

    void diagnostics(Document document, Span word) {
        document.openBlock(word);
        while (document.inBlock(word)) {
            Token first = document.cursor.peek();
            try {
                treatment(document);
            } catch (Abandoned reported) {
                document.recover(first);
            }
        }
    }

    private void treatment(Document document) {
        Cursor cursor = document.cursor;
        Span verb = cursor.plainName(Code.BAD_VERB, "each entry is `deny`, `allow` or `off`, and a code");
        if (!VERBS.contains(verb.text())) {
            throw document.unknownWord(Code.BAD_VERB, verb, "`deny`, `allow` or `off`", VERBS);
        }
        Span code = cursor.plainName(Code.UNKNOWN_CODE, "a code such as `NGA4612` is missing here");
        if (!Code.isKnown(code.text())) {
            throw cursor.fail(Code.UNKNOWN_CODE, code, "no finding has the code `" + code.text() + "`");
        }
        treatmentSites.put(
                code.text(),
                document.once(treatmentSites.get(code.text()), code, Code.CODE_REPEATED, "`" + code.text() + "`"));
        treatments.put(code.text(), Treatment.valueOf(verb.text().toUpperCase(Locale.ROOT)));
    }

    /** It steers only Transitions and the C dialect, so nothing of it is kept. */
    void optimize(Document document) {
        Span word = document.cursor.plainName(Code.BAD_INTENT, "`optimize` is followed by `speed`, `size` or `fit`");
        if (!INTENTS.contains(word.text())) {
            throw document.unknownWord(Code.BAD_INTENT, word, "`speed`, `size` or `fit`", INTENTS);
        }
        intent = document.once(intent, word, Code.INTENT_REPEATED, "`optimize`");
    }

    Map<String, Treatment> treatments() {
        return Map.copyOf(treatments);
    }

    /** The named Regions, then the constants with the command line's in place. */
    List<Project.Name> names(Target target, Map<String, Long> defines, Findings findings) {
        for (Map.Entry<String, Long> define : new TreeMap<>(defines).entrySet()) {
            Project.Name own = constants.get(define.getKey());
            constants.put(
                    define.getKey(),
                    new Project.Name(define.getKey(), define.getValue(), own == null ? null : own.span(), false));
        }
        Map<String, Project.Name> names = new LinkedHashMap<>();
        for (Region region : target.regions()) {
            if (!region.name().isEmpty()) {
                names.put(
                        region.name(),
                        new Project.Name(region.name(), region.range().first(), region.span(), true));
            }
        }
        for (Pane pane : target.banking().panes()) {
            names.put(pane.name(), new Project.Name(pane.name(), 0, pane.span(), false));
        }
        for (Project.Name constant : constants.values()) {
            Project.Name region = names.putIfAbsent(constant.name(), constant);
            if (region != null) {
                findings.report(
                                Code.CONSTANT_REPEATED,
                                constant.span(),
                                "`" + constant.name() + "` is already a Region or a Pane")
                        .note("it is declared here", region.span());
            }
        }
        return List.copyOf(names.values());
    }
}
