rewards: [{id: shop, weight: 10000}]
