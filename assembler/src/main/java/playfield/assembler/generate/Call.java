package playfield.assembler.generate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.source.Span;

/**
 * A generator's call in a Project.
 *
 * @param generator its name
 * @param file the one argument that has no name
 * @param module the name of the Module that it writes
 */
public record Call(Span generator, String file, Span fileSpan, List<Argument> arguments, String module) {
    public Call {
        arguments = List.copyOf(arguments);
    }

    /**
     * An option or a flag.
     *
     * @param value a String for a string or a word, a Long for a number, and true for a flag
     */
    public record Argument(Span name, Object value) {}

    Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Argument argument : arguments) {
            values.put(argument.name.text(), argument.value);
        }
        return values;
    }

    /** The comment that the generated text starts with. */
    String heading() {
        return "; Written by " + generator.text() + "( \"" + file.replaceAll("\\p{Cntrl}", " ")
                + "\" ). To change it, change that file or the call.\n\n";
    }
}
