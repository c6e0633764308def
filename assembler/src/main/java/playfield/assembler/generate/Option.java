package playfield.assembler.generate;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The kinds of value that an option takes. */
enum Option {
    NAME("a name"),
    TEXT("a string"),
    NUMBER("a number"),
    PLACEMENT("`zeropage` or `absolute`"),
    FLAG("no value");

    /** The attributes of a generated Section, in the order that they are written. */
    static final Map<String, Option> OF_SECTION = sectionAttributes();

    final String wanted;

    Option(String wanted) {
        this.wanted = wanted;
    }

    private static Map<String, Option> sectionAttributes() {
        Map<String, Option> options = new LinkedHashMap<>();
        options.put("placement", PLACEMENT);
        options.put("at", NUMBER);
        options.put("align", NUMBER);
        options.put("within", NUMBER);
        options.put("in", NAME);
        for (String flag : List.of("root", "temporary", "readonly", "movable")) {
            options.put(flag, FLAG);
        }
        return Collections.unmodifiableMap(options);
    }

    /** What a generator of one Section takes, with some options of its own. */
    static Map<String, Option> ofOneSection(Map<String, Option> own) {
        Map<String, Option> options = new TreeMap<>(OF_SECTION);
        options.put("section", NAME);
        options.put("namespace", NAME);
        options.putAll(own);
        return options;
    }

    boolean accepts(Object value) {
        return switch (this) {
            case NAME -> value instanceof String name && name.matches("[A-Za-z_][A-Za-z0-9_]{0,254}");
            case TEXT -> value instanceof String;
            case NUMBER -> value instanceof Long;
            case PLACEMENT -> value.equals("zeropage") || value.equals("absolute");
            case FLAG -> value instanceof Boolean;
        };
    }
}
