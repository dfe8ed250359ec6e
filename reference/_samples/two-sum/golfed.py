twoSum=lambda a,t:next([i,a.index(t-x)]for i,x in enumerate(a)if t-x in a[:i])
