package playfield.workspace.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.launch.Program;

/** The texts that lines count in, which may have been edited since a build. A file with none here is as it was built. */
public record EditedLines(Map<SourceId, String> texts) {
    public static final EditedLines NONE = new EditedLines(Map.of());
    private static final int NO_LINE = 0;

    public EditedLines {
        texts = Map.copyOf(texts);
    }

    /** Gives a program's own line for each. For one that was written since, that is a line with no code. */
    UnaryOperator<SourceLine> asBuiltIn(Program program) {
        Map<SourceId, LineMap> maps = new HashMap<>();
        for (SourceFile built : program.source().map(Build::files).orElse(List.of())) {
            String text = texts.get(built.id());
            if (text != null && !text.equals(built.text())) {
                maps.put(built.id(), new LineMap(built.text(), text));
            }
        }
        return line -> {
            LineMap map = maps.get(line.file());
            return map == null
                    ? line
                    : new SourceLine(line.file(), map.before(line.line()).orElse(NO_LINE));
        };
    }
}
