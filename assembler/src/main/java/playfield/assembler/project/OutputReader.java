package playfield.assembler.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.Token;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Region;
import playfield.assembler.parse.Abandoned;
import playfield.assembler.source.Span;
import playfield.assembler.targetfile.Encoding;
import playfield.assembler.targetfile.TargetFormat;

/** Reads the {@code output} blocks. */
final class OutputReader {
    private static final List<String> WORDS = List.of("format", "length", "fill", "from");
    private static final long LAST_ADDRESS = 0xFFFF_FFFFL;
    private static final long OWN_ADDRESS = -1;

    private final List<Draft> drafts = new ArrayList<>();
    private final Map<String, Span> names = new HashMap<>();

    private record From(Span name, long at) {}

    private static final class Draft {
        final String name;
        final Span span;
        final Map<String, Span> given = new HashMap<>();
        final List<From> sources = new ArrayList<>();
        TargetFormat format = TargetFormat.BIN;
        int length = Encoding.USUAL_LINE;
        int fill;

        Draft(String name, Span span) {
            this.name = name;
            this.span = span;
        }
    }

    void block(Document document, Span word) {
        Span span = document.cursor.span(document.cursor.peek());
        String name = document.string(Code.MISSING_STRING, "the file's name is quoted, as in `output \"rom.hex\"`");
        // Whoever builds says which folder the files go in, so a Project can write nowhere else.
        if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ .+-]*")) {
            throw document.cursor.fail(Code.BAD_OUTPUT, span, "an output has a plain file name, with no folder");
        }
        String key = name.toLowerCase(Locale.ROOT);
        names.put(key, document.once(names.get(key), span, Code.BAD_OUTPUT, "the output `" + name + "`"));
        var draft = new Draft(name, span);
        document.openBlock(word);
        while (document.inBlock(word)) {
            Token first = document.cursor.peek();
            try {
                entry(document, draft);
            } catch (Abandoned reported) {
                document.recover(first);
            }
        }
        if (!draft.given.containsKey("format")) {
            document.cursor.report(Code.BAD_OUTPUT, span, "say which format the file has, as in `format int`");
        }
        drafts.add(draft);
    }

    private static void entry(Document document, Draft draft) {
        Span word = document.cursor.plainName(
                Code.BAD_OUTPUT, "an `output` block holds `format`, `length`, `fill` and `from` lines");
        if (!word.text().equals("from")) {
            String what = "`" + word.text() + "`";
            draft.given.put(word.text(), document.once(draft.given.get(word.text()), word, Code.BAD_OUTPUT, what));
        }
        switch (word.text()) {
            case "format" -> draft.format = format(document);
            case "length" ->
                draft.length = (int) number(document, Encoding.SHORTEST_LINE, Encoding.LONGEST_LINE, "a line's length");
            case "fill" -> draft.fill = (int) number(document, 0, 0xFF, "the fill byte");
            case "from" -> {
                Span name = document.cursor.plainName(Code.BAD_OUTPUT, "`from` names a Region");
                boolean moved = document.cursor.acceptWord("at");
                draft.sources.add(
                        new From(name, moved ? number(document, 0, LAST_ADDRESS, "an address") : OWN_ADDRESS));
            }
            default -> throw document.unknownWord(Code.BAD_OUTPUT, word, "a word of an `output` block", WORDS);
        }
    }

    private static TargetFormat format(Document document) {
        String known = "one of " + String.join(", ", TargetFormat.words());
        Span word = document.cursor.plainName(Code.BAD_OUTPUT, "`format` is followed by " + known);
        return TargetFormat.named(word.text())
                .orElseThrow(() -> document.unknownWord(Code.BAD_OUTPUT, word, known, TargetFormat.words()));
    }

    private static long number(Document document, long least, long most, String what) {
        Token first = document.cursor.peek();
        long value = document.value();
        if (value < least || value > most) {
            throw document.cursor.fail(
                    Code.BAD_OUTPUT,
                    document.since(first),
                    what + " is from " + least + " to " + most + ", and this is " + value);
        }
        return value;
    }

    Burning finish(List<Region> regions, List<Device> devices, Findings findings) {
        List<Burning.Output> outputs = new ArrayList<>();
        for (Draft draft : drafts) {
            List<Burning.Part> parts = new ArrayList<>();
            for (From from : draft.sources) {
                Burning.Part part = part(from.name, regions, devices, findings);
                if (part != null) {
                    parts.add(
                            from.at == OWN_ADDRESS
                                    ? part
                                    : new Burning.Part(part.device(), part.range(), from.at, true));
                }
            }
            outputs.add(new Burning.Output(
                    draft.name,
                    draft.span,
                    new Encoding(draft.format, draft.length, draft.fill),
                    draft.sources.isEmpty() ? List.of(Burning.Part.MEMORY) : List.copyOf(parts)));
        }
        return new Burning(List.copyOf(outputs), List.copyOf(devices));
    }

    private static Burning.@Nullable Part part(
            Span name, List<Region> regions, List<Device> devices, Findings findings) {
        Map<String, Burning.Part> known = new HashMap<>();
        for (Region region : regions) {
            known.put(
                    region.name(),
                    new Burning.Part(null, region.range(), region.range().first(), true));
        }
        for (Device device : devices) {
            known.put(device.name(), Burning.Part.of(device));
        }
        if (!known.containsKey(name.text())) {
            String message = "the Target has no Region `" + name.text() + "`";
            Spelling.report(findings, Code.UNKNOWN_REGION, name, message, List.copyOf(known.keySet()));
        }
        return known.get(name.text());
    }
}
