package playfield.workspace.language;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Span;

/** Says why a Section was dropped. */
final class Pruning {
    private static final int MOST_NAMED = 3;

    /** For each dropped Section's index, the other dropped Sections that name it. */
    private final Map<Integer, Set<SectionInfo>> namedBy = new HashMap<>();

    private final Set<Integer> mentioned = new HashSet<>();

    Pruning(Build build) {
        var sections = new SectionIndex(build);
        for (SymbolInfo symbol : build.symbols().all()) {
            Optional.ofNullable(symbol.definition())
                    .filter(span -> symbol.kind() != SymbolInfo.Kind.CONSTANT)
                    .flatMap(sections::holding)
                    .filter(Pruning::isDropped)
                    .ifPresent(section -> symbol.uses().forEach(use -> note(section, use, sections.holding(use))));
        }
    }

    static boolean isDropped(SectionInfo section) {
        return section.state() == SectionInfo.State.DROPPED;
    }

    String reason(SectionInfo dropped) {
        List<SectionInfo> users = List.copyOf(namedBy.getOrDefault(dropped.index(), Set.of()));
        if (!users.isEmpty()) {
            return "only dropped code names it (" + some(users) + ")";
        }
        return mentioned.contains(dropped.index()) ? "no code that is kept needs its address" : "nothing names it";
    }

    /** The first few names of some Sections. */
    static String some(List<SectionInfo> sections) {
        String names =
                sections.stream().limit(MOST_NAMED).map(SectionInfo::name).collect(Collectors.joining(", "));
        return sections.size() > MOST_NAMED ? names + " and " + (sections.size() - MOST_NAMED) + " more" : names;
    }

    private void note(SectionInfo dropped, Span use, Optional<SectionInfo> user) {
        if (user.filter(dropped::equals).isPresent()) {
            return;
        }
        if (user.filter(Pruning::isDropped).isPresent()) {
            namedBy.computeIfAbsent(dropped.index(), index -> new LinkedHashSet<>())
                    .add(user.get());
        } else if (!Line.at(use.file(), use.start()).head().equals(".export")) {
            mentioned.add(dropped.index());
        }
    }
}
