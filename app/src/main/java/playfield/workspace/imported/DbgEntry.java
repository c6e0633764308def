package playfield.workspace.imported;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of ld65's debug file, such as {@code span id=4,seg=0,start=0,size=3}.
 *
 * @param place its line in that file
 */
record DbgEntry(int place, String kind, Map<String, String> fields) {
    private static final Pattern HEAD = Pattern.compile("([a-z]+)\\s+");
    private static final Pattern FIELD = Pattern.compile("\\G([a-z]+)=(?:\"([^\"]*)\"|([^,\"]*))(?:,|$)");

    static DbgEntry parse(String line, int place) throws UnusableException {
        Matcher head = HEAD.matcher(line);
        if (!head.lookingAt()) {
            throw UnusableException.damaged("line " + place + " is not in the form that ld65 writes", place);
        }
        Map<String, String> fields = new HashMap<>();
        Matcher field = FIELD.matcher(line.substring(head.end()));
        while (field.find()) {
            fields.put(field.group(1), field.group(2) != null ? field.group(2) : field.group(3));
        }
        return new DbgEntry(place, head.group(1), fields);
    }

    boolean has(String field) {
        return fields.containsKey(field);
    }

    String text(String field) {
        return fields.getOrDefault(field, "");
    }

    int number(String field) throws UnusableException {
        return parseNumber(field, text(field));
    }

    int number(String field, int absent) throws UnusableException {
        return has(field) ? number(field) : absent;
    }

    /** A list such as {@code 50+49+48}; empty if the field is not there. */
    List<Integer> numbers(String field) throws UnusableException {
        List<Integer> numbers = new ArrayList<>();
        for (String part : has(field) ? text(field).split("\\+", -1) : new String[0]) {
            numbers.add(parseNumber(field, part));
        }
        return numbers;
    }

    UnusableException fault(String what) {
        return UnusableException.damaged("line " + place + " " + what, place);
    }

    private int parseNumber(String field, String text) throws UnusableException {
        try {
            return (int) (text.startsWith("0x") ? Long.parseUnsignedLong(text.substring(2), 16) : Long.parseLong(text));
        } catch (NumberFormatException e) {
            throw fault("has no number for `" + field + "`");
        }
    }
}
