package playfield.ui.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.lex.Highlighter;
import playfield.documents.FileNames;
import playfield.ui.editor.Decoration;
import playfield.ui.frame.Workbench;

/** Colours Modules and Project files with the assembler's lexer, and other tools' source by its looks. */
public final class Colouring {
    /** Enough for the lines of a few screens. */
    private static final int REMEMBERED_LINES = 2000;

    private static final Pattern ZEROS = Pattern.compile("0+");

    private final Map<String, List<Decoration>> known = new HashMap<>();
    private final Function<String, List<Highlighter.Run>> lexer;

    private Colouring(Function<String, List<Highlighter.Run>> lexer) {
        this.lexer = lexer;
    }

    public static void install(Workbench bench) {
        var projects = new Colouring(Highlighter::project);
        ObservableValue<Cpu> cpu = bench.projects()
                .build()
                .map(build -> build.map(built -> built.target().cpu()).orElse(Cpus.MOS_6502));
        var modules = new Colouring(line -> Highlighter.module(line, cpu.getValue()));
        bench.editors().addFeature(editor -> {
            if (editor.isForeign()) {
                boolean isC = Set.of("c", "h")
                        .contains(FileNames.extension(editor.id().fileName()));
                editor.setColours(new Colouring(isC ? ForeignColours.C::runs : ForeignColours.ASSEMBLY::runs)::of);
            } else if (editor.isProjectFile() || editor.isModule()) {
                editor.setColours((editor.isModule() ? modules : projects)::of);
                editor.watch(cpu, now -> {
                    modules.known.clear();
                    editor.refresh();
                });
            }
        });
    }

    private List<Decoration> of(String text) {
        if (known.size() > REMEMBERED_LINES) {
            known.clear();
        }
        return known.computeIfAbsent(text, this::colour);
    }

    /** The zeros of a binary number are dimmed, so that the rows of a shape read as its picture. */
    private List<Decoration> colour(String text) {
        List<Decoration> all = new ArrayList<>();
        for (Highlighter.Run run : lexer.apply(text)) {
            all.add(decoration(run, text));
            if (run.style() == Highlighter.Style.NUMBER && text.charAt(run.start()) == '%') {
                ZEROS.matcher(text)
                        .region(run.start(), run.end())
                        .results()
                        .forEach(zeros -> all.add(new Decoration(zeros.start(), zeros.end(), "syntax-clear-bits")));
            }
        }
        return all;
    }

    /** The blanks before a word take its colour, which halves the nodes of a line. */
    private static Decoration decoration(Highlighter.Run run, String text) {
        int start = run.start();
        while (start > 0 && Character.isWhitespace(text.charAt(start - 1))) {
            start--;
        }
        return new Decoration(
                start,
                run.end(),
                "syntax-" + run.style().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
