"""Turns `clip: NAME` into a tree that both vector formats can hold.

A film's clip may be anywhere, but an exported clip must be beside what it clips. So it is hoisted
to the innermost group that holds both, where it becomes a `ClipNode`. The groups on the way are
written again inside that node: some round what is clipped, and some round the clip's silhouette.
No transform is ever inverted, so a group that grows from nothing is as exact as any other.
"""
