package playfield.workspace.language;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/**
 * The lines of a file that are no part of the program: dropped Sections, and branches of an {@code .if} not taken.
 *
 * @param reasons by the line that opens each
 */
public record Faded(SourceFile file, BitSet lines, Map<Integer, String> reasons) {
    /** Empty if the build cannot tell: a line that it could not read may be the very one that keeps a Section. */
    public static Optional<Faded> of(Source source) {
        if (source.build().findings().stream().anyMatch(Faded::hidesUses)) {
            return Optional.empty();
        }
        var faded = new Faded(source.file(), new BitSet(), new HashMap<>());
        // A file built alone has no entry to be reached from, and the library offers much that no program needs.
        if (!source.alone() && source.file().id() instanceof SourceId.OnDisk) {
            var sections = new SectionIndex(source.build());
            faded.addBranches(source.build(), sections);
            faded.addDropped(source, sections);
        }
        return Optional.of(faded);
    }

    /** The codes from NGA4000 up are raised after Prune, by passes that have all of the program. */
    private static boolean hidesUses(Finding finding) {
        return finding.isError() && !finding.code().id().matches("NGA[4-9].*");
    }

    private void addDropped(Source source, SectionIndex sections) {
        List<SectionInfo> gone = source.build().layout().sections().stream()
                .filter(section -> Pruning.isDropped(section) && source.holds(section.extent()))
                .toList();
        if (gone.isEmpty()) {
            return;
        }
        IntStream.rangeClosed(1, file.lineCount())
                .filter(line ->
                        sections.on(file.id(), line).filter(Pruning::isDropped).isPresent())
                .forEach(lines::set);
        var pruning = new Pruning(source.build());
        for (SectionInfo section : gone) {
            int line = section.extent().line();
            boolean goesWithItsProc =
                    section.kind() != SectionInfo.Kind.PROC && section.name().contains(".") && lines.get(line - 1);
            if (!goesWithItsProc) {
                reasons.put(line, "dropped: " + pruning.reason(section));
            }
        }
    }

    private void addBranches(Build build, SectionIndex sections) {
        Deque<Integer> open = new ArrayDeque<>();
        int lastStatement = 0;
        int lastEmitting = 0;
        for (int number = 1; number <= file.lineCount(); number++) {
            Line line = Line.of(file, number);
            String head = line.head();
            boolean continues = head.equals(".elsif") || head.equals(".else");
            if ((continues || head.startsWith(".endi")) && !open.isEmpty()) {
                int opener = open.pop();
                boolean placed = sections.on(file.id(), opener)
                        .filter(SectionInfo::isPlaced)
                        .isPresent();
                if (placed && lastStatement > opener && lastEmitting < opener) {
                    lines.set(opener + 1, number);
                    int closer = number;
                    reasons.keySet().removeIf(inner -> inner > opener && inner < closer);
                    reasons.put(opener, "not taken");
                }
            }
            if (continues || head.equals(".if")) {
                open.push(number);
            } else if (!open.isEmpty() && alwaysEmits(build, head)) {
                lastStatement = number;
            }
            if (!open.isEmpty() && !build.code().onLine(file.id(), number).isEmpty()) {
                lastEmitting = number;
            }
        }
    }

    /** A macro use may come to nothing even where it is assembled, so it proves nothing. */
    private static boolean alwaysEmits(Build build, String head) {
        return head.equals(".byte")
                || head.equals(".word")
                || build.target().cpu().mnemonic(head) != null;
    }
}
