package playfield.workspace.imported;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.documents.FileNames;
import playfield.workspace.files.FileProblems;

/** The symbol files that are named like an executable, and lie beside it. */
public final class SymbolFiles {
    private static final Set<String> EXECUTABLES = Set.of("xex", "obx", "com", "exe");
    private static final String LISTING = "lst";
    private static final String DEBUG = "dbg";

    /** Those that tell of lines come first. */
    private static final List<String> ENDINGS = List.of(DEBUG, LISTING, "lab", "lbl", "vs", "labels");

    private static final Set<String> PROSE = Set.of("md", "txt", "cfg", "json", "yml", "map", "sh", "bat", "py", "");

    private final Image image;
    private final Sources sources;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Name> defined = new ArrayList<>();
    private final List<Name> tabled = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private boolean stale;

    private SymbolFiles(Image image, Sources sources) {
        this.image = image;
        this.sources = sources;
    }

    public static boolean isExecutable(Path file) {
        return EXECUTABLES.contains(endingOf(file));
    }

    /** Whether a file is an executable with a symbol file beside it. */
    public static boolean describe(Path file) {
        return isExecutable(file) && !beside(file).isEmpty();
    }

    /** Whether a file may have lines of code. An assembler includes files of any name. */
    public static boolean mayHoldCode(Path file) {
        String ending = endingOf(file);
        return !PROSE.contains(ending) && (ending.equals(LISTING) || !ENDINGS.contains(ending));
    }

    /** Both {@code game.lst} and {@code game.xex.lst} go with {@code game.xex}. */
    public static List<Path> beside(Path executable) {
        String name = FileNames.of(executable);
        String stem = stemOf(name);
        return ENDINGS.stream()
                .flatMap(ending -> Stream.of(
                                stem + "." + ending, stem + "." + ending.toUpperCase(Locale.ROOT), name + "." + ending)
                        .map(executable::resolveSibling)
                        .filter(Files::isRegularFile)
                        .limit(1))
                .toList();
    }

    static String stemOf(String name) {
        return name.replaceFirst("\\.[^.]*$", "");
    }

    /** All that the files tell. One that cannot be used gives a warning, and the rest are still read. */
    static Reading read(List<Path> files, Image image, Sources sources) {
        var reader = new SymbolFiles(image, sources);
        files.forEach(path -> reader.read(path, files));
        return new Reading(reader.pieces, reader.names(), reader.findings);
    }

    private void read(Path path, List<Path> files) {
        String ending = endingOf(path);
        boolean hasLines = ending.equals(DEBUG) || ending.equals(LISTING);
        // A table has no bytes to be checked by, and is as old as the file that it was written with.
        if (hasLines ? !pieces.isEmpty() : stale && pieces.isEmpty()) {
            return;
        }
        SourceFile file = sources.fileOf(path, "");
        try {
            file = sources.fileOf(path, SourceFiles.disk().read(path));
            if (!hasLines) {
                tabled.addAll(LabelFile.read(file, image));
            } else if (ending.equals(DEBUG)) {
                take(DbgFile.read(file, image, sources));
            } else if (MadsListing.isOne(file)) {
                take(MadsListing.read(file, image, sources));
            } else if (files.size() == 1) {
                // Beside other symbols, it is just some assembler's listing for people to read.
                throw UnusableException.damaged("it is no listing of MADS's, whose first line starts with `mads`", 1);
            }
        } catch (IOException e) {
            findings.add(UnusableException.damaged("it cannot be read: " + FileProblems.cause(e), 1)
                    .findingIn(file));
        } catch (UnusableException e) {
            stale |= e.isStale();
            findings.add(e.findingIn(file));
        }
    }

    private void take(Reading reading) {
        pieces.addAll(reading.pieces());
        defined.addAll(reading.names());
        findings.addAll(reading.findings());
    }

    /** A table has the scopes and the names that were not listed; a listing has the kinds, places and small letters. */
    private List<Name> names() {
        Map<String, Name> names = new LinkedHashMap<>();
        defined.forEach(name -> names.putIfAbsent(name.key() + "=" + name.value(), name));
        for (Name entry : tabled) {
            names.merge(entry.key() + "=" + entry.value(), entry, (known, same) -> {
                String scopes = entry.text().substring(0, entry.text().lastIndexOf('.') + 1);
                return known.text().contains(".")
                        ? known
                        : new Name(
                                scopes + known.text(), known.value(), known.kind(), known.definition(), known.size());
            });
        }
        return List.copyOf(names.values());
    }

    private static String endingOf(Path file) {
        return FileNames.extension(FileNames.of(file));
    }
}
