/** A typed array's own `from` and `filter` go through a list of boxed numbers, which on a long record costs hundreds of megabytes. */

/** The positions below `length` that pass a test. */
export function positions(length: number, test: (position: number) => boolean = () => true): Uint32Array {
  const passed = new Uint32Array(length)
  let count = 0
  for (let i = 0; i < length; i++) if (test(i)) passed[count++] = i
  return passed.subarray(0, count)
}

export function valuesAt(values: Float64Array, wanted: Uint32Array): Float64Array {
  const picked = new Float64Array(wanted.length)
  for (let i = 0; i < wanted.length; i++) picked[i] = values[wanted[i]]
  return picked
}

export function valuesWhere(values: Float64Array, test: (position: number) => boolean): Float64Array {
  return valuesAt(values, positions(values.length, test))
}
