package playfield.assembler.cpu;

import org.jspecify.annotations.Nullable;

/**
 * An instruction's name, and what holds for it in every addressing mode.
 *
 * @param number its place in {@link Cpu#mnemonics()}
 * @param flags the flags that it may change, such as {@code NZC}
 * @param reserved whether it means the instruction even where a program has a macro of that name
 * @param shortForm for a jump whose size the assembler chooses, the branch that it becomes when that reaches
 */
public record Mnemonic(
        int number,
        String name,
        Flow flow,
        Access access,
        String flags,
        String description,
        boolean reserved,
        @Nullable Mnemonic shortForm) {}
