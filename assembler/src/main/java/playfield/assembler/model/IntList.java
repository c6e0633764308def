package playfield.assembler.model;

import java.util.Arrays;

/** A growing list of ints, which also serves as a stack. */
public final class IntList {
    private int[] items;
    private int size;

    public IntList() {
        this(8);
    }

    /** One with room for so many. */
    public IntList(int expected) {
        items = new int[Math.max(1, expected)];
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int pop() {
        return items[--size];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public void truncate(int count) {
        size = count;
    }

    /** How many are less than a number, in a list that never falls. */
    public int countBelow(int number) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (items[middle] < number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
