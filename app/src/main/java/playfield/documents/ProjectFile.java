package playfield.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playfield.assembler.lex.Highlighter;
import playfield.assembler.lex.Highlighter.Run;
import playfield.assembler.lex.Highlighter.Style;

/** The text of a {@code .ngp}, and the edits that keep its lists of files true. It may be broken or unsaved. */
public final class ProjectFile {
    private static final String ALIAS = "(\\s+as\\s+\\w+)";

    private final Path folder;
    private final String text;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> words = new HashSet<>();
    /** The offset of the brace that ends the first {@code modules} block, or -1. */
    private int modulesEnd = -1;

    /** A quoted name of a file, from its opening quote to past its closing one. */
    private record Entry(int start, int end, boolean isModule) {}

    public ProjectFile(Path file, String text) {
        this.folder = FileNames.folderOf(file);
        this.text = text;
        scan();
    }

    /** A folder's {@code main.ngp}, or else its only Project file. */
    public static Optional<Path> in(Path folder) {
        Path main = folder.resolve("main.ngp");
        if (Files.exists(main)) {
            return Optional.of(main);
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found = files.filter(
                            file -> FileNames.extension(FileNames.of(file)).equals("ngp"))
                    .toList();
            return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The nearest Project file, in a Module's folder or one above, that lists it. */
    public static Optional<Path> owning(Path module) {
        return Stream.iterate(module.getParent(), Objects::nonNull, Path::getParent)
                .flatMap(folder -> in(folder).stream())
                .filter(file -> read(file).map(project -> project.lists(module)).orElse(false))
                .findFirst();
    }

    public static Optional<ProjectFile> read(Path file) {
        try {
            return Optional.of(new ProjectFile(file, TextFile.read(file, UTF_8).text()));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The Modules in the order listed. A library's is given as if it were in the project's folder. */
    public List<Path> modules() {
        return entries.stream()
                .filter(Entry::isModule)
                .flatMap(entry -> pathOf(entry).stream())
                .toList();
    }

    public boolean lists(Path module) {
        return modules().contains(module);
    }

    /** Lists one more Module, in the layout that the list has. */
    public List<TextEdit> add(Path module) {
        if (lists(module)) {
            return List.of();
        }
        String name = quoted(module);
        if (modulesEnd < 0) {
            String lead = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
            return List.of(new TextEdit(text.length(), text.length(), lead + "modules { " + name + " }\n"));
        }
        int closingLine = lineStart(modulesEnd);
        if (!text.substring(closingLine, modulesEnd).isBlank()) {
            String lead = text.charAt(modulesEnd - 1) == ' ' ? "" : " ";
            return List.of(new TextEdit(modulesEnd, modulesEnd, lead + name + " "));
        }
        String indent = entries.stream()
                .filter(entry -> entry.isModule() && entry.start() < modulesEnd)
                .map(entry -> text.substring(lineStart(entry.start()), entry.start()))
                .filter(String::isBlank)
                .findFirst()
                .orElse("  ");
        return List.of(new TextEdit(closingLine, closingLine, indent + name + "\n"));
    }

    /** Whether a name stands outside the lists of files, as a Module's does in a group or a Phase. */
    public boolean mentions(String name) {
        return words.contains(name);
    }

    /**
     * Follows a file, or a folder of files, to its new name.
     *
     * @param isMentioned whether a Module's name is in use, so that the renamed file must keep it
     */
    public List<TextEdit> rename(Path from, Path to, Predicate<String> isMentioned) {
        String name = FileNames.of(from).replaceFirst("(?i)\\.asm$", "");
        boolean keepsName = FileNames.extension(FileNames.of(from)).equals("asm") && isMentioned.test(name);
        return under(from)
                .map(entry -> new TextEdit(
                        entry.start(),
                        entry.end(),
                        quoted(to.resolve(from.relativize(pathOf(entry).orElseThrow())))
                                + (keepsName && !hasAlias(entry) ? " as " + name : "")))
                .toList();
    }

    private boolean hasAlias(Entry entry) {
        return Pattern.compile(ALIAS)
                .matcher(text)
                .region(entry.end(), text.length())
                .lookingAt();
    }

    /** Takes a Module, or a folder of them, off the list. */
    public List<TextEdit> remove(Path path) {
        return under(path).filter(Entry::isModule).map(this::removal).toList();
    }

    private TextEdit removal(Entry entry) {
        Matcher rest =
                Pattern.compile(ALIAS + "?[ \\t]*,?[ \\t]*(\\n)?").matcher(text).region(entry.end(), text.length());
        int end = rest.lookingAt() ? rest.end() : entry.end();
        int line = lineStart(entry.start());
        if (rest.group(2) == null) {
            return new TextEdit(entry.start(), end, "");
        }
        return text.substring(line, entry.start()).isBlank()
                ? new TextEdit(line, end, "")
                : new TextEdit(entry.start(), end - 1, "");
    }

    private Stream<Entry> under(Path path) {
        return entries.stream()
                .filter(entry ->
                        pathOf(entry).filter(listed -> listed.startsWith(path)).isPresent());
    }

    private Optional<Path> pathOf(Entry entry) {
        return FileNames.parse(text.substring(entry.start() + 1, entry.end() - 1))
                .map(name -> folder.resolve(name).normalize());
    }

    private String quoted(Path file) {
        return '"' + FileNames.from(folder, file) + '"';
    }

    private int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    private void scan() {
        int lineStart = 0;
        String before = "";
        int depthInModules = 0;
        for (String line : text.split("\n", -1)) {
            for (Run run : Highlighter.project(line)) {
                String word = line.substring(run.start(), run.end());
                if (word.equals("{") && (depthInModules > 0 || before.equalsIgnoreCase("modules"))) {
                    depthInModules++;
                } else if (word.equals("}") && depthInModules > 0 && --depthInModules == 0 && modulesEnd < 0) {
                    modulesEnd = lineStart + run.start();
                } else if (word.matches("\".*\"") && (depthInModules > 0 || before.equalsIgnoreCase("include"))) {
                    entries.add(new Entry(lineStart + run.start(), lineStart + run.end(), depthInModules > 0));
                } else if (depthInModules == 0 && run.style() != Style.COMMENT) {
                    words.add(word.split("\\.", 2)[0]);
                }
                before = run.style() == Style.COMMENT ? before : word;
            }
            lineStart += line.length() + 1;
        }
    }
}
