package playfield.workspace.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;

/** Text with expressions in braces, such as {@code x is {x}}. Each is shown in hex, or with {@code :d} in decimal. */
public final class Message {
    static final Pattern HOLE = Pattern.compile("\\{([^{}]*?)(:d)?}");

    private record Hole(String before, Expression value, boolean decimal) {}

    private final List<Hole> holes;
    private final String tail;

    private Message(List<Hole> holes, String tail) {
        this.holes = holes;
        this.tail = tail;
    }

    public static Message parse(String text, Names names, Machine machine) throws ExpressionException {
        List<Hole> holes = new ArrayList<>();
        int done = 0;
        for (Matcher hole = HOLE.matcher(text); hole.find(); done = hole.end()) {
            Expression value = Expression.parse(hole.group(1), names, machine);
            holes.add(new Hole(text.substring(done, hole.start()), value, hole.group(2) != null));
        }
        return new Message(holes, text.substring(done));
    }

    public String on(Machine machine) {
        var text = new StringBuilder();
        for (Hole hole : holes) {
            long value = hole.value.valueOn(machine);
            text.append(hole.before).append(hole.decimal ? Long.toString(value) : Notation.hex(value, 2));
        }
        return text.append(tail).toString();
    }
}
