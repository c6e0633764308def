package playfield.workspace.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.result.Emitted;

/** The quickest and the slowest way through a run of code, from its first statement to any way out of it. */
final class Paths {
    private final List<Emitted> code;
    private final Map<Integer, Integer> indexAt = new HashMap<>();
    /** The cycles from each statement on; one past the last is the way out. */
    private final int[] best;

    private final int[] worst;
    private boolean loops;

    Paths(Cpu cpu, List<Emitted> code) {
        this.code = code;
        best = new int[code.size() + 1];
        worst = new int[code.size() + 1];
        for (int index = 0; index < code.size(); index++) {
            indexAt.put(code.get(index).address(), index);
        }
        for (int index = code.size() - 1; index >= 0; index--) {
            best[index] = Integer.MAX_VALUE;
            solve(index, flow(cpu, code.get(index)));
        }
    }

    static Flow flow(Cpu cpu, Emitted statement) {
        Mnemonic mnemonic = cpu.mnemonic(statement.mnemonic());
        return mnemonic == null ? Flow.JUMP : mnemonic.flow();
    }

    Optional<Cycles> cycles() {
        return code.isEmpty() ? Optional.empty() : Optional.of(Cycles.between(best[0], worst[0], false));
    }

    boolean loops() {
        return loops;
    }

    private void solve(int index, Flow flow) {
        Emitted statement = code.get(index);
        Cycles cycles = statement.cycles();
        int out = code.size();
        if (flow == Flow.NEXT || flow == Flow.CALL) {
            allow(index, cycles.best(), cycles.worst(), index + 1);
            return;
        }
        if (flow == Flow.BRANCH) {
            allow(index, cycles.notTaken(), cycles.notTaken(), index + 1);
        } else if (statement.targets().isEmpty()) {
            allow(index, cycles.best(), cycles.worst(), out);
        }
        for (int target : statement.targets()) {
            int to = indexAt.getOrDefault(target, out);
            boolean back = to <= index;
            loops |= back;
            if (flow != Flow.BRANCH) {
                allow(index, cycles.best(), cycles.worst(), back ? out : to);
            } else if (!back || index == out - 1) {
                // A loop that ends before the last statement is left after one pass, so that the rest counts too.
                allow(index, cycles.taken(), cycles.taken(), back ? out : to);
            }
        }
    }

    private void allow(int from, int least, int most, int to) {
        best[from] = Math.min(best[from], least + best[to]);
        worst[from] = Math.max(worst[from], most + worst[to]);
    }
}
