package playfield.assembler.generate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Value;
import playfield.assembler.finding.Code;

/** Checks the value that a script returns, and writes the Module that it describes. */
final class ScriptResult {
    private static final List<String> CONTENTS = List.of("bytes", "words", "reserve", "constant");

    private ScriptResult() {}

    static String text(Value result) {
        Map<String, Value> fields = fields(result, "the result", List.of("namespace", "sections"));
        Value sections = fields.get("sections");
        if (sections == null || !sections.hasArrayElements() || sections.getArraySize() == 0) {
            throw bad("the result", "needs `sections`, an array of at least one Section");
        }
        var text = new ModuleText(fields.containsKey("namespace") ? name(fields, "namespace", "the result") : null);
        for (long i = 0; i < sections.getArraySize(); i++) {
            section(sections.getArrayElement(i), "`sections[" + i + "]`", text);
        }
        return text.finish();
    }

    private static void section(Value section, String where, ModuleText text) {
        List<String> known = new ArrayList<>(List.of("name", "items"));
        known.addAll(Option.OF_SECTION.keySet());
        Map<String, Value> fields = fields(section, where, known);
        Map<String, Object> attributes = new HashMap<>();
        fields.forEach((key, value) -> attributes.put(key, plain(value)));
        String name = name(fields, "name", where);
        text.section(name, attributes);
        Value items = fields.get("items");
        if (items != null && !items.hasArrayElements()) {
            throw bad(where, "has `items` that are no array");
        }
        for (long i = 0; items != null && i < items.getArraySize(); i++) {
            item(items.getArrayElement(i), "`items[" + i + "]` of `" + name + "`", text);
        }
        text.endSection();
    }

    private static void item(Value item, String where, ModuleText text) {
        if (item.hasArrayElements()) {
            text.bytes(numbers(item, 1, where));
            return;
        }
        Map<String, Value> fields =
                fields(item, where, List.of("label", "bytes", "words", "reserve", "constant", "value"));
        if (fields.isEmpty()
                || CONTENTS.stream().filter(fields::containsKey).count() > 1
                || fields.containsKey("constant") != fields.containsKey("value")) {
            throw bad(where, "holds one of `bytes`, `words`, `reserve` and `constant` with `value`, or just a `label`");
        }
        if (fields.containsKey("label")) {
            text.label(name(fields, "label", where));
        }
        fields.forEach((key, value) -> {
            switch (key) {
                case "bytes" -> text.bytes(numbers(value, 1, where));
                case "words" -> text.bytes(numbers(value, 2, where));
                case "reserve" -> text.reserve(whole(value, 0, ModuleText.MAX_SECTION_SIZE, where));
                case "value" ->
                    text.constant(
                            name(fields, "constant", where), whole(value, -Long.MAX_VALUE, Long.MAX_VALUE, where));
                default -> {}
            }
        });
    }

    private static byte[] numbers(Value array, int width, String where) {
        if (!array.hasArrayElements()) {
            throw bad(where, "needs an array of numbers");
        }
        long count = array.getArraySize();
        if (count * width > ModuleText.MAX_SECTION_SIZE) {
            throw ModuleText.tooLarge(count * width);
        }
        byte[] bytes = new byte[(int) count * width];
        int range = 1 << (Byte.SIZE * width);
        for (int i = 0; i < count; i++) {
            long value = whole(array.getArrayElement(i), -range / 2, range - 1, where);
            for (int part = 0; part < width; part++) {
                bytes[i * width + part] = (byte) (value >> (Byte.SIZE * part));
            }
        }
        return bytes;
    }

    private static long whole(Value value, long least, long most, String where) {
        if (plain(value) instanceof Long number && number >= least && number <= most) {
            return number;
        }
        String range = most == Long.MAX_VALUE ? "" : " from " + least + " to " + most;
        throw bad(where, "has " + value + " where a whole number" + range + " belongs");
    }

    /** A value as an {@link Option} takes it, or else the value itself, which none accepts. */
    private static Object plain(Value value) {
        if (value.isString()) {
            return value.asString();
        } else if (value.isBoolean()) {
            return value.asBoolean();
        } else if (value.fitsInLong()) {
            return value.asLong();
        }
        // Rounding a small negative number gives minus zero.
        return value.fitsInDouble() && value.asDouble() == 0 ? (Object) 0L : value;
    }

    private static String name(Map<String, Value> fields, String key, String where) {
        Value value = fields.get(key);
        if (value == null || !value.isString()) {
            throw bad(where, "needs a string as its `" + key + "`");
        }
        return value.asString();
    }

    /** An object's fields, less those that are undefined, as is an argument that was not given. */
    private static Map<String, Value> fields(Value object, String where, List<String> known) {
        if (!object.hasMembers() || object.hasArrayElements()) {
            throw bad(where, "is " + object + ", where an object belongs");
        }
        Map<String, Value> fields = new LinkedHashMap<>();
        for (String key : object.getMemberKeys()) {
            if (!known.contains(key)) {
                throw bad(where, "has `" + key + "`, which is none of `" + String.join("`, `", known) + "`");
            }
            Value value = object.getMember(key);
            if (value != null && !value.isNull()) {
                fields.put(key, value);
            }
        }
        return fields;
    }

    private static Refusal bad(String where, String fault) {
        return new Refusal(Code.BAD_GENERATED, where + " " + fault);
    }
}
