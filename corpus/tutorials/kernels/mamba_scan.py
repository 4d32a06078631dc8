"""The selective scan of a Mamba layer, fused into one kernel.

It passes `nki-docs check` and `nki-docs dry-run`. It has not been compiled, nor run in the AWS simulator.
"""

import nki
import nki.isa as nisa
import nki.language as nl
import numpy as np


def load(source: nl.NkiTensor) -> nl.NkiTensor:
    """Copies a view of HBM to a new float32 SBUF tile. The DMA does the cast."""
    tile = nl.ndarray(source.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.dma_copy(dst=tile, src=source)
    return tile


def times_row(tile: nl.NkiTensor, row: nl.NkiTensor) -> nl.NkiTensor:
    """tile [channels, steps] times a [1, steps] row of HBM, which every partition needs a copy of."""
    product = nl.ndarray(tile.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_tensor(dst=product, data1=tile, data2=nl.broadcast_to(load(row), tile.shape), op=nl.multiply)
    return product


def scan_state(delta: nl.NkiTensor, a: nl.NkiTensor, drive: nl.NkiTensor, carry: nl.NkiTensor) -> nl.NkiTensor:
    """h[t] = exp(delta[t] * a) * h[t - 1] + drive[t]. Starts from the column `carry`, and updates it."""
    steps = delta.shape[1]
    decay = nl.ndarray(delta.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.activation(dst=decay, op=nl.exp, data=delta, scale=a)
    h = nl.ndarray(delta.shape, dtype=nl.float32, buffer=nl.sbuf)
    nisa.tensor_tensor_scan(dst=h, data0=decay, data1=drive, initial=carry, op0=nl.multiply, op1=nl.add)
    nisa.tensor_copy(dst=carry, src=h[:, steps - 1 : steps])
    return h


def scan_channels(
    y: nl.NkiTensor, delta: nl.NkiTensor, u: nl.NkiTensor, a: nl.NkiTensor, b: nl.NkiTensor, c: nl.NkiTensor, chunk: int
) -> None:
    """One sequence and at most 128 channels, all in HBM."""
    length = u.shape[1]
    a_tile = load(a)
    carry = nl.ndarray(a.shape, dtype=nl.float32, buffer=nl.sbuf)  # a column for each state
    nisa.memset(dst=carry, value=0.0)
    for start in range(0, length, chunk):
        steps = slice(start, min(start + chunk, length))
        # delta and u are the large inputs: load them once, outside the loop over states.
        delta_tile = load(delta[:, steps])
        delta_u = load(u[:, steps])
        nisa.tensor_tensor(dst=delta_u, data1=delta_u, data2=delta_tile, op=nl.multiply)
        total = nl.ndarray(delta_tile.shape, dtype=nl.float32, buffer=nl.sbuf)
        nisa.memset(dst=total, value=0.0)
        for n in range(a.shape[1]):
            state = slice(n, n + 1)
            h = scan_state(delta_tile, a_tile[:, state], times_row(delta_u, b[state, steps]), carry[:, state])
            nisa.tensor_tensor(dst=total, data1=total, data2=times_row(h, c[state, steps]), op=nl.add)
        nisa.dma_copy(dst=y[:, steps], src=total)


@nki.jit
def mamba_scan(
    delta: nl.NkiTensor, u: nl.NkiTensor, a: nl.NkiTensor, b: nl.NkiTensor, c: nl.NkiTensor, chunk: int = 512
) -> nl.NkiTensor:
    """delta, u and the result are [batch, channels, length]; a [channels, states]; b, c [batch, states, length]."""
    batch, channels, length = u.shape
    assert delta.shape == u.shape, "delta and u differ in shape"
    assert a.shape[0] == channels, "a needs a row for each channel"
    assert b.shape == (batch, a.shape[1], length), "b is not [batch, states, length]"
    assert c.shape == b.shape, "b and c differ in shape"
    y = nl.ndarray(u.shape, dtype=u.dtype, buffer=nl.shared_hbm)
    for i in range(batch):
        for first in range(0, channels, nl.tile_size.pmax):
            group = slice(first, min(first + nl.tile_size.pmax, channels))
            scan_channels(y[i, group], delta[i, group], u[i, group], a[group], b[i], c[i], chunk)
    return y


def reference(delta: np.ndarray, u: np.ndarray, a: np.ndarray, b: np.ndarray, c: np.ndarray) -> np.ndarray:
    h = np.zeros((len(u), *a.shape))  # [batch, channels, states]
    y = np.empty(u.shape)
    for t in range(u.shape[2]):
        step = delta[:, :, t, None]
        h = np.exp(step * a) * h + step * u[:, :, t, None] * b[:, None, :, t]
        y[:, :, t] = (h * c[:, None, :, t]).sum(axis=2)
    return y


def main() -> None:
    rng = np.random.default_rng(0)
    delta = 0.1 * rng.random((1, 130, 600), dtype=np.float32)
    u = rng.standard_normal(delta.shape, dtype=np.float32)
    a = -rng.random((130, 4), dtype=np.float32)  # negative, so that the state decays
    b, c = rng.standard_normal((2, 1, 4, 600), dtype=np.float32)
    y = nki.simulate(mamba_scan)(delta, u, a, b, c)
    np.testing.assert_allclose(y, reference(delta, u, a, b, c), rtol=1e-3, atol=1e-3)
    print("mamba_scan matches NumPy")


if __name__ == "__main__":
    main()
