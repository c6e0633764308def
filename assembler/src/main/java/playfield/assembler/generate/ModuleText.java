package playfield.assembler.generate;

import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.source.Notation;

/** The source of a generated Module, which exports every name. Nothing but checked names and numbers gets into it. */
final class ModuleText {
    static final int MAX_SECTION_SIZE = 0x10000;
    private static final int MAX_LENGTH = 8 << 20;
    private static final int BYTES_IN_LINE = 32;
    private static final String INDENT = "        ";
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    private final StringBuilder text = new StringBuilder();
    private final Set<String> names = new LinkedHashSet<>();
    private final @Nullable String namespace;

    ModuleText(@Nullable String namespace) {
        this.namespace = namespace;
        if (namespace != null) {
            line(".namespace " + checked(namespace));
        }
    }

    /** Opens a Section, with those of some options that are its attributes. */
    void section(String name, Map<String, Object> options) {
        var line = new StringBuilder(".section " + options.getOrDefault("placement", "absolute"));
        for (Map.Entry<String, Option> attribute : Option.OF_SECTION.entrySet()) {
            String word = attribute.getKey();
            Object value = options.get(word);
            if (value != null && !attribute.getValue().accepts(value)) {
                throw new Refusal(
                        Code.BAD_GENERATED,
                        "`" + word + "` of a Section takes "
                                + (attribute.getValue() == Option.FLAG
                                        ? "true or false"
                                        : attribute.getValue().wanted));
            } else if (value instanceof Long number) {
                line.append(" " + word + " " + (word.equals("at") ? Notation.address(number) : number));
            } else if (value != null && word.equals("in")) {
                line.append(", in " + value);
            } else if (Boolean.TRUE.equals(value)) {
                line.append(", " + word);
            }
        }
        line(line.toString());
        label(name);
    }

    void label(String name) {
        line(define(name));
    }

    void constant(String name, long value) {
        line(define(name) + " = " + value);
    }

    void bytes(byte[] bytes) {
        if (bytes.length > MAX_SECTION_SIZE) {
            throw tooLarge(bytes.length);
        }
        for (int at = 0; at < bytes.length; at += BYTES_IN_LINE) {
            line(INDENT + ".hex \"" + HEX.formatHex(bytes, at, Math.min(bytes.length, at + BYTES_IN_LINE)) + '"');
        }
    }

    static Refusal tooLarge(long size) {
        return new Refusal(
                Code.BEYOND_LIMIT, "a Section holds at most " + MAX_SECTION_SIZE + " bytes, and this has " + size);
    }

    void reserve(long size) {
        line(INDENT + ".res " + size);
    }

    void endSection() {
        line(".ends\n");
    }

    String finish() {
        for (String name : names) {
            line(".export " + name);
        }
        if (namespace != null) {
            line(".endns");
        }
        return text.toString();
    }

    private String define(String name) {
        if (!names.add(checked(name))) {
            throw new Refusal(Code.BAD_GENERATED, "`" + name + "` is defined twice");
        }
        return name;
    }

    private static String checked(String name) {
        if (!Option.NAME.accepts(name)) {
            throw new Refusal(
                    Code.BAD_GENERATED,
                    "`" + name + "` cannot be a name, which is letters, digits and `_`, and starts with no digit");
        }
        return name;
    }

    private void line(String line) {
        if (text.append(line).append('\n').length() > MAX_LENGTH) {
            throw new Refusal(
                    Code.BEYOND_LIMIT, "a generated Module has at most " + (MAX_LENGTH >> 20) + " MB of text");
        }
    }
}
