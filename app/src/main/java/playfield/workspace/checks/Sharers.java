package playfield.workspace.checks;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;

/** The Temporaries that lie on the same bytes, and which of them an instruction means. */
final class Sharers {
    private final Build build;
    private final Territory territory;
    private final Map<Integer, List<SectionInfo>> onByte = new HashMap<>();
    private final BitSet shared = new BitSet(Target.MEMORY_SIZE);
    private final @Nullable SectionInfo[] lastMeant;

    Sharers(Build build, Territory territory) {
        this.build = build;
        this.territory = territory;
        lastMeant = new SectionInfo[territory.overlays().size()];
        for (SectionInfo section : build.layout().byAddress()) {
            if (section.kind() == SectionInfo.Kind.TEMPORARY) {
                for (int address = section.address(); section.contains(address); address++) {
                    List<SectionInfo> there = onByte.computeIfAbsent(address, key -> new ArrayList<>());
                    there.add(section);
                    shared.set(address, there.size() > 1);
                }
            }
        }
    }

    boolean isShared(int address) {
        return shared.get(address);
    }

    /** Of those on a byte, the one that is live at an instruction's site. Sharers are never live together. */
    @Nullable
    SectionInfo meantBy(int instruction, int address) {
        SectionInfo known = lastMeant[instruction];
        if (known != null && known.contains(address)) {
            return known;
        }
        Emitted statement = territory.statementAt(instruction);
        if (statement != null) {
            for (SectionInfo temporary : onByte.getOrDefault(address, List.of())) {
                if (build.liveness().isLive(temporary, statement.location())) {
                    lastMeant[instruction] = temporary;
                    return temporary;
                }
            }
        }
        return null;
    }
}
